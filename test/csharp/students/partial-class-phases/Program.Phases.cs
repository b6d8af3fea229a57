partial class Program
{
    static async Task<double> SetUpAsync()
    {
        Console.WriteLine("""
            Estate agent training
            Answer j for yes and n for no.
            Pick a difficulty:
            """);
        int difficulty = int.Parse(Console.ReadLine()!);
        Console.WriteLine("Start bonus?");
        bool bonus = string.Equals(Console.ReadLine(), "j", StringComparison.OrdinalIgnoreCase);
        await Task.Delay(5);
        return BudgetGenerator(difficulty, bonus);
    }

    static async Task TrainAsync(double funds, Dictionary<int, (int Price, bool Bought)> log)
    {
        while (funds >= 1120 && log.Count < 20)
        {
            Console.WriteLine($"Funds: EUR {funds}");
            int price = HuisPrijs();
            Console.WriteLine("Make an offer?");
            bool yes = Console.ReadLine() == "j";
            bool deal = yes && price <= funds;
            if (deal) funds -= price;
            else if (yes) Console.WriteLine("The bank says no.");
            log[log.Count + 1] = (price, deal);
        }
        await Console.Out.FlushAsync();
    }

    static void Close(Dictionary<int, (int Price, bool Bought)> log)
    {
        Console.WriteLine("All offers, cheapest first:");
        foreach (var (number, house) in log.OrderBy(e => e.Value.Price))
            Console.WriteLine($"#{number} EUR {house.Price} bought: {(house.Bought ? "yes" : "no")}");
        double mean = BerekenGemiddelde(log.Values.Select(h => h.Bought).ToArray(), log.Values.Select(h => h.Price).ToArray());
        Console.WriteLine($"Average paid: EUR {mean:0.###}");
    }
}
