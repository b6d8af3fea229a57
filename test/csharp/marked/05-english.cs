namespace HouseTraining;

class Program
{
    static void Main()
    {
        var prices = new int[20];
        var bought = new bool[20];
        var budget = Setup();
        var count = Train(budget, prices, bought);
        Finish(prices, bought, count);
    }

    static double Setup()
    {
        Console.Write("Difficulty (1-9): ");
        var level = int.Parse(Console.ReadLine()!);
        Console.Write("Starting bonus? (j/n): ");
        var bonus = Console.ReadLine() == "j";
        return BudgetGenerator(level, bonus);
    }

    static double BudgetGenerator(int difficulty = 5, bool bonus = true) => 5000 + (bonus ? 2500 : 0) - difficulty * 100;

    // makes up a house
    static int HousePrice()
    {
        var bedrooms = Random.Shared.Next(1, 4);
        var terrace = Random.Shared.Next(3) == 0;
        var price = 1000 + bedrooms * 120;
        if (terrace) price += 450;
        Console.WriteLine($"House with {bedrooms} bedrooms and {(terrace ? "a" : "no")} terrace: {price} EUR");
        return price;
    }

    static int Train(double budget, int[] prices, bool[] bought)
    {
        var n = 0;
        while (n < 20 && budget > 0)
        {
            Console.WriteLine($"Money left: {budget}");
            prices[n] = HousePrice();
            Console.Write("Buy it? (j/n): ");
            bought[n] = Console.ReadLine() == "j";
            if (bought[n]) budget -= prices[n];
            n++;
        }
        return n;
    }

    static void Finish(int[] prices, bool[] bought, int count)
    {
        Console.WriteLine("Summary");
        for (var i = 0; i < count; i++)
        {
            if (bought[i])
            {
                Console.WriteLine($"House #{i + 1} for {prices[i]} EUR: BOUGHT");
            }
        }
        Console.WriteLine($"Average price: {BerekenGemiddelde(bought, prices)}");
    }

    static double BerekenGemiddelde(bool[] bought, int[] prices)
    {
        var mine = prices.Where((p, i) => bought[i]).ToList();
        return mine.Count == 0 ? 0 : mine.Average();
    }
}
