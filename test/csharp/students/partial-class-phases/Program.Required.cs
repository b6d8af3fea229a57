partial class Program
{
    sealed class House(int bedrooms, bool terrace)
    {
        public int Price => 1000 + 120 * bedrooms + (terrace ? 450 : 0);
        public override string ToString() => $"Huis met {bedrooms} slaapkamers en {(terrace ? "een" : "geen")} terras: {Price} euro";
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        => 5000d - 100d * moeilijkheidsgraad + (startbonus ? 2500d : 0d);

    static int HuisPrijs()
    {
        House house = new(Random.Shared.Next(1, 4), Random.Shared.NextSingle() > 2f / 3f);
        Console.WriteLine(house);
        return house.Price;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        var mine = from i in Enumerable.Range(0, prijzen.Length) where gekocht[i] select (int?)prijzen[i];
        return mine.Average() ?? 0;
    }
}
