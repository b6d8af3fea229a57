int[] lijst = new int[20];
bool[] status = new bool[20];

Fasen.Een(out double saldo);
int n = Fasen.Twee(saldo, lijst, status);
Fasen.Drie(n, lijst, status);

static class Fasen
{
    static Random rnd = new Random(Guid.NewGuid().GetHashCode());

    public static void Een(out double saldo)
    {
        Console.Title = "Huizen kopen";
        int graad = 5;
        Console.Write("Moeilijkheid? ");
        try { graad = int.Parse(Console.ReadLine()); }
        catch (FormatException) { Console.WriteLine("Geen getal, ik neem 5."); }
        Console.Write("Bonus? ");
        saldo = BudgetGenerator(graad, Console.ReadLine().Contains("j"));
    }

    public static int Twee(double saldo, int[] lijst, bool[] status)
    {
        int i = -1;
        while (++i < 20 && saldo > 0)
        {
            lijst[i] = HuisPrijs();
            Console.Write($"Je saldo is {saldo} euro. Kopen? ");
            status[i] = Console.ReadLine().Contains("j");
            if (status[i]) saldo -= lijst[i];
        }
        if (saldo < 0) Console.WriteLine($"Je staat {-saldo} euro in het rood!");
        return i;
    }

    public static void Drie(int n, int[] lijst, bool[] status)
    {
        Console.WriteLine("Wat je kocht heeft een groene achtergrond:");
        for (int i = 0; i < n; i++)
        {
            if (status[i]) Console.BackgroundColor = ConsoleColor.DarkGreen;
            Console.Write(lijst[i]);
            Console.ResetColor();
            Console.Write(i % 5 == 4 ? "\n" : "  ");
        }
        Console.WriteLine("\nGemiddelde = " + BerekenGemiddelde(status, lijst).ToString("0.0"));
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        return -100 * moeilijkheidsgraad + (!startbonus ? 5000 : 7500);
    }

    static int HuisPrijs()
    {
        int pct = rnd.Next(0, 300), k;
        if (pct < 100) k = 1; else if (pct < 200) k = 2; else k = 3;
        bool t = rnd.NextDouble() * 100 < 33.33;
        int euro = 1000 + k * 120;
        if (t) euro += 450;
        Console.WriteLine($"Huis met {k} slaapkamers en " + (t ? "een" : "geen") + $" terras: {euro} euro");
        return euro;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double gem = 0;
        int aantal = Array.FindAll(gekocht, g => g).Length;
        for (int i = 0; i < gekocht.Length; i++)
            if (gekocht[i]) gem += prijzen[i] / (double)aantal;
        return gem;
    }
}
