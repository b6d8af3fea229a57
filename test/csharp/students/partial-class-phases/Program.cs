partial class Program
{
    static async Task Main()
    {
        var log = new Dictionary<int, (int Price, bool Bought)>();
        double funds = await SetUpAsync();
        await TrainAsync(funds, log);
        Close(log);
    }
}
