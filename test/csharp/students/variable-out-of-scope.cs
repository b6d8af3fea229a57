using System;

namespace Aankoop
{
    class Program
    {
        static Random rg = new Random();

        static void Main(string[] args)
        {
            int[] tabelPrijs = new int[20];
            bool[] tabelKoop = new bool[20];
            double som = Voor();
            int lengte = Tijdens(som, tabelPrijs, tabelKoop);
            Na(lengte, tabelPrijs, tabelKoop);
        }

        static double Voor()
        {
            Console.Write("Graad? ");
            int graad = int.Parse(Console.ReadLine());
            Console.Write("Bonus? ");
            return BudgetGenerator(graad, Console.ReadLine() == "j");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            return 5000 - moeilijkheidsgraad * 100 + (startbonus ? 2500 : 0);
        }

        static int HuisPrijs()
        {
            int kamers = rg.Next(1, 4);
            bool terras = rg.Next(3) == 0;
            int prijs = 1000 + kamers * 120 + (terras ? 450 : 0);
            Console.WriteLine("Huis met {0} slaapkamers en {1} terras: {2} euro", kamers, terras ? "een" : "geen", prijs);
            return prijs;
        }

        static int Tijdens(double som, int[] tabelPrijs, bool[] tabelKoop)
        {
            for (int rij = 0; rij < 20 && som > 0; rij++)
            {
                Console.WriteLine("Budget {0}", som);
                tabelPrijs[rij] = HuisPrijs();
                Console.Write("Kopen? ");
                tabelKoop[rij] = Console.ReadLine() == "j";
                if (tabelKoop[rij]) som -= tabelPrijs[rij];
            }
            return rij;
        }

        static void Na(int lengte, int[] tabelPrijs, bool[] tabelKoop)
        {
            for (int rij = 0; rij < lengte; rij++)
                Console.WriteLine("{0} euro, gekocht: {1}", tabelPrijs[rij], tabelKoop[rij]);
            Console.WriteLine("Gemiddelde {0}", BerekenGemiddelde(tabelKoop, tabelPrijs));
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0, n = 0;
            for (int rij = 0; rij < gekocht.Length; rij++)
                if (gekocht[rij]) { som += prijzen[rij]; n++; }
            return som / n;
        }
    }
}
