using System;

static class Immo
{
    const int Max = 20;
    const double TerrasKans = 0.3;
    static readonly Random Rng = new Random();

    static void Main()
    {
        var p = new int[Max];
        var g = new bool[Max];
        Init(out var budget);
        Run(budget, p, g, out var n);
        Report(p, g, n);
    }

    static void Init(out double budget)
    {
        Console.Write("Graad (1..9) = ");
        var graad = int.Parse(Console.ReadLine());
        Console.Write("Bonus (j/n) = ");
        budget = BudgetGenerator(graad, Console.ReadLine() == "j");
    }

    static void Run(double budget, int[] p, bool[] g, out int n)
    {
        n = 0;
        while (n < Max && budget > 0)
        {
            Console.WriteLine($"Budget = {budget}");
            p[n] = HuisPrijs();
            if (p[n] <= budget)
            {
                Console.Write("Kopen (j/n) = ");
                g[n] = Console.ReadLine() == "j";
                if (g[n]) budget -= p[n];
            }
            else Console.WriteLine("Boven budget, overgeslagen");
            n++;
        }
    }

    static void Report(int[] p, bool[] g, int n)
    {
        for (var i = 0; i < n; i++) Console.WriteLine($"{i + 1,2}  {p[i],6}  {(g[i] ? "gekocht" : "-")}");
        Console.WriteLine($"Gemiddelde = {BerekenGemiddelde(g, p):F2}");
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => 100.0 * (50 + (startbonus ? 25 : 0) - moeilijkheidsgraad);

    static int HuisPrijs()
    {
        var kamers = 1 + Rng.Next(3);
        var terras = Rng.NextDouble() < TerrasKans;
        var prijs = 1000 + kamers * 120 + Convert.ToInt32(terras) * 450;
        Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
        return prijs;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double s = 0; var c = 0;
        for (var i = 0; i < gekocht.Length; i++) { s += gekocht[i] ? prijzen[i] : 0; c += gekocht[i] ? 1 : 0; }
        return c == 0 ? 0 : s / c;
    }
}
