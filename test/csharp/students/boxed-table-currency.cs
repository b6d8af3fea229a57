using System.Globalization;
using System.Text;

internal class Program
{
    private static readonly NumberFormatInfo Euro = new()
    {
        CurrencySymbol = "€", CurrencyDecimalSeparator = ",", CurrencyGroupSeparator = ".", CurrencyPositivePattern = 2
    };

    private struct Stand
    {
        public double Budget;
        public int Aantal;
        public int[] Prijzen;
        public bool[] Gekocht;
    }

    private static void Main()
    {
        Stand stand = Voorbereiding();
        stand = Training(stand);
        Afsluiting(stand);
    }

    private static Stand Voorbereiding()
    {
        Console.OutputEncoding = Encoding.UTF8;
        Console.WriteLine("╔══════════════╗\n║ IMMO TRAINER ║\n╚══════════════╝");
        Console.Write("Moeilijkheidsgraad [1-9] : ");
        byte graad = byte.Parse(Console.ReadLine());
        Console.Write("Startbonus [j/n]         : ");
        bool bonus = Console.ReadLine().ToUpper() == "J";
        return new Stand { Budget = BudgetGenerator(graad, bonus), Prijzen = new int[20], Gekocht = new bool[20] };
    }

    private static Stand Training(Stand s)
    {
        while (s.Aantal != 20 && s.Budget > 0)
        {
            Console.WriteLine(new string('─', 40));
            Console.WriteLine("Budget: " + s.Budget.ToString("C", Euro));
            int prijs = s.Prijzen[s.Aantal] = HuisPrijs();
            Console.Write("Kopen [j/n] : ");
            if (s.Gekocht[s.Aantal++] = Console.ReadLine().ToUpper() == "J") s.Budget -= prijs;
        }
        return s;
    }

    private static void Afsluiting(Stand s)
    {
        var sb = new StringBuilder();
        sb.AppendLine("┌────┬────────────┬─────────┐");
        sb.AppendLine("│ Nr │ Prijs      │ Gekocht │");
        sb.AppendLine("├────┼────────────┼─────────┤");
        for (int r = 0; r < s.Aantal; r++)
            sb.AppendLine($"│ {r + 1:00} │ {s.Prijzen[r].ToString("C", Euro),10} │ {(s.Gekocht[r] ? "Ja" : "Nee"),-7} │");
        sb.AppendLine("└────┴────────────┴─────────┘");
        sb.AppendLine("Gemiddelde prijs: " + BerekenGemiddelde(s.Gekocht, s.Prijzen).ToString("C", Euro));
        Console.Write(sb);
    }

    private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        const double Basis = 5000, Bonus = 2500, Straf = 100;
        return Basis - Straf * moeilijkheidsgraad + (startbonus ? Bonus : 0);
    }

    private static int HuisPrijs()
    {
        int kamers = (int)(Random.Shared.NextDouble() * 3) + 1;
        int terras = Random.Shared.NextDouble() <= 0.333 ? 1 : 0;
        int prijs = 1000 + kamers * 120 + terras * 450;
        Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras == 1 ? "een" : "geen")} terras: {prijs} euro");
        return prijs;
    }

    private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        long som = 0;
        for (int r = 0; r < gekocht.Length; r++) som += gekocht[r] ? prijzen[r] : 0;
        return som / (double)Math.Max(1, gekocht.Count(g => g));
    }
}
