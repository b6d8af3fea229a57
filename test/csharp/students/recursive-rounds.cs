using System;

class Huizen
{
    static readonly Random R = new();

    static void Main()
    {
        int[] p = new int[20];
        bool[] g = new bool[20];
        double b = Begin();
        int n = Ronde(0, b, p, g);
        Slot(n, p, g);
    }

    static double Begin()
    {
        Console.Write("graad> ");
        int m = int.Parse(Console.ReadLine());
        Console.Write("bonus j/n> ");
        return BudgetGenerator(m, Console.ReadLine()[0] == 'j');
    }

    // geeft terug hoeveel huizen er getoond zijn
    static int Ronde(int i, double b, int[] p, bool[] g)
    {
        if (i == 20 || b <= 0) return i;
        Console.WriteLine("budget " + b);
        p[i] = HuisPrijs();
        Console.Write("kopen j/n> ");
        g[i] = Console.ReadLine()[0] == 'j';
        return Ronde(i + 1, g[i] ? b - p[i] : b, p, g);
    }

    static void Slot(int n, int[] p, bool[] g)
    {
        Console.WriteLine();
        Lijst(n - 1, p, g);
        Console.WriteLine("gemiddeld " + BerekenGemiddelde(g, p));
    }

    static void Lijst(int i, int[] p, bool[] g)
    {
        if (i < 0) return;
        Lijst(i - 1, p, g);
        Console.WriteLine(p[i] + (g[i] ? " <-- gekocht" : ""));
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        if (startbonus) return 2500 + BudgetGenerator(moeilijkheidsgraad, false);
        return 5000 - moeilijkheidsgraad * 100;
    }

    static int HuisPrijs()
    {
        int x = R.Next(9); // 9 combinaties
        int k = x % 3 + 1;
        bool t = x / 3 == 0;
        int prijs = 1000 + 120 * k + (t ? 450 : 0);
        Console.WriteLine("Huis met " + k + " slaapkamers" + (t ? " en een terras" : "") + ": " + prijs + " euro");
        return prijs;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen) => Gem(gekocht, prijzen, 0, 0, 0);

    static double Gem(bool[] g, int[] p, int i, double som, int n)
    {
        if (i == g.Length) return som / n;
        return g[i] ? Gem(g, p, i + 1, som + p[i], n + 1) : Gem(g, p, i + 1, som, n);
    }
}
