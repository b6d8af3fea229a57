using System;

class Program
{
    static void Main()
    {
        int[] cost = new int[20];
        bool[] own = new bool[20];
        double wallet = First();
        int seen = Second(wallet, cost, own);
        Third(seen, cost, own);
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        double wallet = 5000;
        wallet -= moeilijkheidsgraad * 100;
        wallet += startbonus ? 2500 : 0;
        return wallet;
    }

    static double First()
    {
        Console.Write("Enter difficulty: ");
        int diff = int.Parse(Console.ReadLine());
        Console.Write("Enter j for a bonus, n for none: ");
        return BudgetGenerator(diff, Console.ReadLine() == "j");
    }

    static int Second(double wallet, int[] cost, bool[] own)
    {
        Random gen = new Random();
        int seen = 0;
        while (wallet > 0 && seen < 20)
        {
            Console.WriteLine("Budget: " + wallet);
            int beds = gen.Next(1, 4);
            bool patio = gen.Next(3) == 0;
            cost[seen] = 1000 + 120 * beds + (patio ? 450 : 0);
            Console.WriteLine($"Huis met {beds} slaapkamers en {(patio ? "een" : "geen")} terras: {cost[seen]} euro");
            Console.Write("Buy? j/n: ");
            if (Console.ReadLine() == "j")
            {
                wallet -= cost[seen];
                own[seen] = true;
            }
            seen++;
        }
        return seen;
    }

    static void Third(int seen, int[] cost, bool[] own)
    {
        for (int k = 0; k < seen; k++)
            Console.WriteLine($"House {k + 1}: {cost[k]} euro ({(own[k] ? "bought" : "not bought")})");
        Console.WriteLine("Average: " + BerekenGemiddelde(own, cost));
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double all = 0;
        int many = 0;
        for (int k = 0; k < gekocht.Length; k++)
            if (gekocht[k]) { all += prijzen[k]; many++; }
        return many == 0 ? 0 : all / many;
    }
}
