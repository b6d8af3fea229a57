namespace ExamenJanuari
{
    internal class Program
    {
        static void Main(string[] args)
        {
            int[] huizen = new int[20];
            bool[] aankopen = new bool[20];
            double centen = StartFase();
            TrainFase(centen, huizen, aankopen);
            EindFase(huizen, aankopen);
            Console.ReadKey();
        }

        static bool DruktJ()
        {
            ConsoleKeyInfo toets = Console.ReadKey();
            Console.WriteLine();
            return toets.Key == ConsoleKey.J;
        }

        static double StartFase()
        {
            Console.Write("Druk op een cijfer voor de moeilijkheid (1-9): ");
            int cijfer = Console.ReadKey().KeyChar - '0';
            Console.WriteLine();
            Console.Write("Startbonus? (j/n) ");
            return BudgetGenerator(cijfer, DruktJ());
        }

        static void TrainFase(double centen, int[] huizen, bool[] aankopen)
        {
            for (int h = 0; h < huizen.Length; h++)
            {
                Console.ForegroundColor = ConsoleColor.Yellow;
                Console.WriteLine($"Budget: €{centen}");
                Console.ResetColor();
                huizen[h] = HuisPrijs();
                Console.Write("Kopen? (j/n) ");
                if (DruktJ())
                {
                    aankopen[h] = true;
                    centen -= huizen[h];
                }
                if (centen <= 0) break;
            }
        }

        static void EindFase(int[] huizen, bool[] aankopen)
        {
            Console.WriteLine("Overzicht (groen = gekocht, rood = niet gekocht)");
            for (int h = 0; h < huizen.Length && huizen[h] != 0; h++)
            {
                Console.ForegroundColor = aankopen[h] ? ConsoleColor.Green : ConsoleColor.Red;
                Console.WriteLine($"Huis {h + 1}: €{huizen[h]}");
            }
            Console.ResetColor();
            Console.WriteLine($"Gemiddelde: €{BerekenGemiddelde(aankopen, huizen):0.##}");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            int aftrek = moeilijkheidsgraad * 100;
            int bonus = 0;
            if (startbonus) { bonus = 2500; }
            return 5000 + bonus - aftrek;
        }

        static int HuisPrijs()
        {
            Random gen = new Random();
            int slpk = gen.Next(1, 4);
            int kost = 1000 + slpk * 120;
            Console.Write($"Huis met {slpk} slaapkamers ");
            if (gen.Next(0, 3) == 1)
            {
                kost += 450;
                Console.Write("en een terras");
            }
            else Console.Write("zonder terras");
            Console.WriteLine($": {kost} euro");
            return kost;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            List<int> mijn = new List<int>();
            for (int h = 0; h < gekocht.Length; h++)
                if (gekocht[h]) mijn.Add(prijzen[h]);
            return mijn.Count == 0 ? 0 : mijn.Average();
        }
    }
}
