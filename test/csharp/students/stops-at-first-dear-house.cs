namespace Simulatie;

public class Sessie
{
    public double Budget;
    public readonly List<int> Prijzen = new();
    public readonly List<bool> Gekocht = new();
}

public class Program
{
    public static void Main()
    {
        Sessie sessie = MaakSessie();
        DoorloopSessie(sessie);
        BesluitSessie(sessie);
    }

    static Sessie MaakSessie()
    {
        Console.WriteLine("Gelieve een moeilijkheidsgraad op te geven.");
        int graad = int.Parse(Console.ReadLine());
        Console.WriteLine("Heeft u recht op een startbonus? (j/n)");
        return new Sessie { Budget = BudgetGenerator(graad, Console.ReadLine() == "j") };
    }

    static void DoorloopSessie(Sessie s)
    {
        while (s.Prijzen.Count < 20 && s.Budget > 0)
        {
            Console.WriteLine($"Uw budget: {s.Budget:0} euro");
            int prijs = HuisPrijs();
            s.Prijzen.Add(prijs);
            if (prijs > s.Budget)
            {
                Console.WriteLine("Uw budget is ontoereikend.");
                s.Gekocht.Add(false);
                break;
            }
            Console.WriteLine("Wenst u te kopen? (j/n)");
            s.Gekocht.Add(Console.ReadLine() == "j");
            if (s.Gekocht[^1]) s.Budget -= prijs;
        }
    }

    static void BesluitSessie(Sessie s)
    {
        for (int i = 0; i < s.Prijzen.Count; i++)
            Console.WriteLine($"Pand {i + 1} | {s.Prijzen[i]} euro | {(s.Gekocht[i] ? "aangekocht" : "niet aangekocht")}");
        Console.WriteLine($"Gemiddelde aankoopprijs: {BerekenGemiddelde(s.Gekocht.ToArray(), s.Prijzen.ToArray()):0.00} euro");
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => (startbonus ? 7500 : 5000) - 100 * moeilijkheidsgraad;

    static int HuisPrijs()
    {
        var bron = new Random();
        int kamers = bron.Next(1, 4);
        int meerprijs = new[] { 0, 0, 450 }[bron.Next(3)];
        int prijs = 1000 + kamers * 120 + meerprijs;
        Console.WriteLine($"Huis met {kamers} slaapkamers en {(meerprijs == 0 ? "geen" : "een")} terras: {prijs} euro");
        return prijs;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        var selectie = prijzen.Zip(gekocht).Where(paar => paar.Second).Select(paar => paar.First).ToArray();
        return selectie.Length == 0 ? 0 : selectie.Average();
    }
}
