using System;
using System.Collections.Generic;

namespace Makelaardij
{
    class Program
    {
        static Random rand = new Random();
        static List<int> huisPrijzen = new List<int>();
        static List<bool> huisGekocht = new List<bool>();
        static double budget;

        static void Main(string[] args)
        {
            Klaarzetten();
            Spelen();
            Stoppen();
        }

        static void Klaarzetten()
        {
            Console.WriteLine("Geef je graad (1-9)");
            int g = int.Parse(Console.ReadLine());
            Console.WriteLine("Bonus? j/n");
            budget = BudgetGenerator(g, Console.ReadLine() == "j");
        }

        static void Spelen()
        {
            int teller = 0;
            while (budget > 0 && teller < 20)
            {
                Console.WriteLine("Budget is " + budget);
                int prijs = HuisPrijs();
                huisPrijzen.Add(prijs);
                if (prijs > budget)
                {
                    Console.WriteLine("Te duur voor jou");
                    huisGekocht.Add(false);
                    continue;
                }
                Console.WriteLine("Kopen? j/n");
                bool ok = Console.ReadLine() == "j";
                huisGekocht.Add(ok);
                if (ok) budget -= prijs;
                teller++;
            }
        }

        static void Stoppen()
        {
            for (int i = 0; i < huisPrijzen.Count; i++)
                Console.WriteLine("Huis " + (i + 1) + " - " + huisPrijzen[i] + " euro - " + (huisGekocht[i] ? "gekocht" : "niet gekocht"));
            Console.WriteLine("Gemiddeld " + BerekenGemiddelde(huisGekocht.ToArray(), huisPrijzen.ToArray()) + " euro");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double totaal = 5000 - (moeilijkheidsgraad * 100);
            if (startbonus) return totaal + 2500;
            return totaal;
        }

        static int HuisPrijs()
        {
            int kamer = rand.Next(1, 4);
            bool metTerras = rand.Next(1, 4) > 2;
            int totaal = 1000 + kamer * 120;
            totaal += metTerras ? 450 : 0;
            Console.WriteLine("Huis met " + kamer + " slaapkamers en " + (metTerras ? "een" : "geen") + " terras: " + totaal + " euro");
            return totaal;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double totaal = 0;
            int teller = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i]) { teller++; totaal += prijzen[i]; }
            }
            return totaal / teller;
        }
    }
}
