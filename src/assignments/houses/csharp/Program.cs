namespace HuizenKopen;

internal static class Program
{
    private const int MeesteHuizen = 20;

    private static readonly Random Toeval = new();

    private static void Main()
    {
        bool[] gekocht = new bool[MeesteHuizen];
        int[] prijzen = new int[MeesteHuizen];

        double budget = Voorbereiding();
        int aantal = Training(budget, gekocht, prijzen);
        Afsluiting(aantal, gekocht, prijzen);
    }

    private static double Voorbereiding()
    {
        Console.Write("Welke moeilijkheidsgraad kies je (1-9)? ");
        int moeilijkheidsgraad = int.Parse(Console.ReadLine()!);
        bool startbonus = ZegtJa("Krijg je een startbonus");
        return BudgetGenerator(moeilijkheidsgraad, startbonus);
    }

    private static int Training(double budget, bool[] gekocht, int[] prijzen)
    {
        int aantal = 0;
        while (budget > 0 && aantal < MeesteHuizen)
        {
            Console.WriteLine($"Je hebt nog {budget} euro.");
            prijzen[aantal] = HuisPrijs();
            gekocht[aantal] = ZegtJa("Wil je dit huis kopen");
            if (gekocht[aantal])
            {
                budget -= prijzen[aantal];
            }
            aantal++;
        }
        return aantal;
    }

    private static void Afsluiting(int aantal, bool[] gekocht, int[] prijzen)
    {
        Console.WriteLine("Dit waren de huizen:");
        for (int i = 0; i < aantal; i++)
        {
            string keuze = gekocht[i] ? "gekocht" : "niet gekocht";
            Console.WriteLine($"Huis {i + 1}: {prijzen[i]} euro, {keuze}");
        }

        double gemiddelde = BerekenGemiddelde(gekocht, prijzen);
        if (double.IsNaN(gemiddelde))
        {
            Console.WriteLine("Je hebt niets gekocht, dus er is geen gemiddelde.");
        }
        else
        {
            Console.WriteLine($"Je betaalde gemiddeld {gemiddelde:F2} euro.");
        }
    }

    private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        int bonus = startbonus ? 2500 : 0;
        return 5000 + bonus - 100 * moeilijkheidsgraad;
    }

    private static int HuisPrijs()
    {
        int slaapkamers = Toeval.Next(1, 4);
        bool heeftTerras = Toeval.Next(3) == 0;
        int prijs = 1000 + 120 * slaapkamers + (heeftTerras ? 450 : 0);
        string terras = heeftTerras ? "een" : "geen";
        Console.WriteLine($"Huis met {slaapkamers} slaapkamers en {terras} terras: {prijs} euro");
        return prijs;
    }

    private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double som = 0;
        int aantal = 0;
        for (int i = 0; i < gekocht.Length; i++)
        {
            if (gekocht[i])
            {
                som += prijzen[i];
                aantal++;
            }
        }
        return som / aantal;
    }

    private static bool ZegtJa(string vraag)
    {
        Console.Write($"{vraag} (j/n)? ");
        return Console.ReadLine() == "j";
    }
}
