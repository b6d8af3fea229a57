namespace Immo;

public class Kantoor
{
    private readonly Random _random;

    public Kantoor() { _random = new Random(); }

    public void BereidVoor(Dossier d)
    {
        Console.Write("Niveau: ");
        var niveau = int.Parse(Console.ReadLine()!);
        d.Budget = BudgetGenerator(niveau, Vraag("Met startbonus"));
    }

    public void Train(Dossier d)
    {
        while (!d.Klaar)
        {
            Console.WriteLine($"Beschikbaar: {d.Budget} euro");
            var prijs = HuisPrijs();
            var wil = Vraag("Aankopen");
            if (wil && prijs > d.Budget)
            {
                Console.WriteLine("Onvoldoende saldo, de aankoop is geweigerd.");
                wil = false;
            }
            d.Noteer(prijs, wil);
        }
    }

    public void SluitAf(Dossier d)
    {
        Console.WriteLine("Jouw dossier:");
        d.Historiek.ForEach(a => Console.WriteLine(" * " + a));
        var gem = BerekenGemiddelde([.. d.Historiek.Select(a => a.Gekocht)], [.. d.Historiek.Select(a => a.Prijs)]);
        Console.WriteLine($"Gemiddelde prijs: {gem:F1} euro");
    }

    public double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        => (startbonus ? 75 - moeilijkheidsgraad : 50 - moeilijkheidsgraad) * 100d;

    public int HuisPrijs()
    {
        var kamers = _random.Next(1, 4);
        var terras = _random.NextDouble() < 1.0 / 3.0;
        var prijs = 1000 + 120 * kamers + (terras ? 450 : 0);
        Console.WriteLine($"Huis met {kamers} slaapkamer{(kamers == 1 ? "" : "s")} en {(terras ? "een" : "geen")} terras: {prijs} euro");
        return prijs;
    }

    public double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        => prijzen.Where((_, i) => gekocht[i]).DefaultIfEmpty().Average();

    private static bool Vraag(string tekst)
    {
        Console.Write($"{tekst}? [j/n] ");
        return Console.ReadLine() is "j" or "J";
    }
}
