using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace ConsoleApp14
{
    class Program
    {
        static void Main(string[] args)
        {
            double budget;
            int[] prijzen;
            bool[] gekocht;

            Opstart(out budget);
            Oefenen(ref budget, out prijzen, out gekocht);
            Afronden(prijzen, gekocht, budget);

            Console.ReadLine();
        }

        private static void Opstart(out double budget)
        {
            Console.WriteLine("Geef de moeilijkheidsgraad in:");
            int niveau = Int32.Parse(Console.ReadLine());
            Console.WriteLine("Is er een startbonus (j/n)?");
            string invoer = Console.ReadLine();
            if (invoer.Equals("j"))
                budget = BudgetGenerator(niveau);
            else
                budget = BudgetGenerator(niveau, false);
        }

        private static void Oefenen(ref double budget, out int[] prijzen, out bool[] gekocht)
        {
            prijzen = new int[0];
            gekocht = new bool[0];
            do
            {
                Array.Resize(ref prijzen, prijzen.Length + 1);
                Array.Resize(ref gekocht, gekocht.Length + 1);
                int laatste = prijzen.Length - 1;
                Console.WriteLine("Uw budget bedraagt {0:0.00} EUR", budget);
                prijzen[laatste] = HuisPrijs();
                Console.WriteLine("Wenst u dit huis te kopen (j/n)?");
                gekocht[laatste] = Console.ReadLine().Equals("j");
                if (gekocht[laatste])
                    budget -= prijzen[laatste];
            } while (budget > 0 && prijzen.Length < 20);
        }

        private static void Afronden(int[] prijzen, bool[] gekocht, double rest)
        {
            Console.WriteLine("Nr\tPrijs\tGekocht");
            for (int i = 0; i < prijzen.Length; i++)
                Console.WriteLine("{0}\t{1}\t{2}", i + 1, prijzen[i], gekocht[i] ? "ja" : "nee");
            Console.WriteLine("Gemiddelde aankoopprijs: {0:0.00} EUR", BerekenGemiddelde(gekocht, prijzen));
            Console.WriteLine("Resterend budget: {0:0.00} EUR", rest);
        }

        private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double basis = startbonus ? 7500.0 : 5000.0;
            return basis - moeilijkheidsgraad * 100.0;
        }

        private static int HuisPrijs()
        {
            Random r = new Random();
            int slaapkamers = r.Next(1, 4);
            int prijs = 1000 + 120 * slaapkamers;
            string tekst = "geen";
            if (r.Next(1, 4) == 3)
            {
                tekst = "een";
                prijs += 450;
            }
            Console.WriteLine(String.Format("Huis met {0} slaapkamers en {1} terras: {2} euro", slaapkamers, tekst, prijs));
            return prijs;
        }

        private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double totaal = 0, aantal = 0;
            int index = 0;
            foreach (bool g in gekocht)
            {
                if (g) { totaal += prijzen[index]; aantal++; }
                index++;
            }
            return aantal > 0 ? totaal / aantal : 0;
        }
    }
}
