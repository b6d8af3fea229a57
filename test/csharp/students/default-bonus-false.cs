class Agency
{
    static Random dice = new();

    static void Main()
    {
        var offers = new List<int>();
        var taken = new List<bool>();
        var cash = Prepare();
        Practise(cash, offers, taken);
        WrapUp(offers.ToArray(), taken.ToArray());
    }

    static double BudgetGenerator(int difficulty = 5, bool bonus = false)
    {
        var cash = 5000.0;
        if (bonus) cash += 2500;
        return cash - difficulty * 100;
    }

    static int HuisPrijs()
    {
        var rooms = dice.Next(1, 4);
        var terrace = dice.Next(0, 3) == 0;
        var cost = 1000 + rooms * 120;
        if (terrace) cost += 450;
        Console.WriteLine("Huis met " + rooms + " slaapkamers en " + (terrace ? "een" : "geen") + " terras: " + cost + " euro");
        return cost;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double total = prijzen.Select((p, i) => gekocht[i] ? p : 0).Sum();
        return total / gekocht.Count(g => g);
    }

    static double Prepare()
    {
        Console.WriteLine("How hard should it be (1-9)?");
        var d = Convert.ToInt32(Console.ReadLine());
        Console.WriteLine("Do you get a bonus (j/n)?");
        return BudgetGenerator(d, Console.ReadLine() == "j");
    }

    static void Practise(double cash, List<int> offers, List<bool> taken)
    {
        while (cash > 0 && offers.Count < 20)
        {
            Console.WriteLine("Your budget is " + cash);
            offers.Add(HuisPrijs());
            Console.WriteLine("Do you want it (j/n)?");
            taken.Add(Console.ReadLine() == "j");
            if (taken.Last()) cash -= offers.Last();
        }
    }

    static void WrapUp(int[] offers, bool[] taken)
    {
        for (var i = 0; i < offers.Length; i++)
            Console.WriteLine("House " + (i + 1) + " cost " + offers[i] + (taken[i] ? " and you bought it" : " and you did not buy it"));
        Console.WriteLine("On average you paid " + BerekenGemiddelde(taken, offers));
    }
}
