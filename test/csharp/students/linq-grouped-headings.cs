public static class Program
{
    public static void Main()
    {
        List<int> aanbod = new();
        List<bool> keuzes = new();
        double start = Instellen();
        Spelen(start, aanbod, keuzes);
        Resultaat(aanbod, keuzes);
    }

    static double Instellen()
    {
        Console.WriteLine("Kies een graad van 1 t/m 9");
        var g = int.Parse(Console.ReadLine() ?? "5");
        Console.WriteLine("Bonus erbij? (j/n)");
        var b = (Console.ReadLine() ?? "").StartsWith('j');
        return BudgetGenerator(startbonus: b, moeilijkheidsgraad: g);
    }

    static void Spelen(double start, List<int> aanbod, List<bool> keuzes)
    {
        foreach (var ronde in Enumerable.Range(1, 20))
        {
            var over = start - aanbod.Zip(keuzes).Where(x => x.Second).Sum(x => x.First);
            if (over <= 0) return;
            Console.WriteLine($"\nRonde {ronde}/20 - nog {over} euro te besteden");
            aanbod.Add(HuisPrijs());
            Console.WriteLine("Neem je het? (j/n)");
            keuzes.Add(Console.ReadLine() == "j");
        }
    }

    static void Resultaat(List<int> aanbod, List<bool> keuzes)
    {
        var groepen = Enumerable.Range(0, aanbod.Count).ToLookup(i => keuzes[i]);
        Console.WriteLine("\nGekochte huizen:");
        foreach (var i in groepen[true]) Console.WriteLine($"  - huis {i + 1} van {aanbod[i]} euro");
        Console.WriteLine("\nNiet gekochte huizen:");
        foreach (var i in groepen[false]) Console.WriteLine($"  - huis {i + 1} van {aanbod[i]} euro");
        Console.WriteLine();
        if (keuzes.Contains(true))
            Console.WriteLine($"Het gemiddelde van je aankopen is {BerekenGemiddelde(keuzes.ToArray(), aanbod.ToArray())} euro");
        else
            Console.WriteLine("Je hebt niets gekocht, dus er is geen gemiddelde.");
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) =>
        5000 + Convert.ToInt32(startbonus) * 2500 - moeilijkheidsgraad * 100;

    static int HuisPrijs()
    {
        string[] opties = { "geen", "geen", "een" };
        var k = Random.Shared.Next(1, 4);
        var t = opties[Random.Shared.Next(opties.Length)];
        var p = new[] { 1000, k * 120, t == "een" ? 450 : 0 }.Sum();
        Console.WriteLine($"Huis met {k} slaapkamers en {t} terras: {p} euro");
        return p;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen) =>
        gekocht.Zip(prijzen, (g, p) => new { g, p }).Where(x => x.g).Average(x => x.p);
}
