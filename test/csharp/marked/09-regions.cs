using System;
using System.Collections.Generic;

namespace HuizenKopen
{
    internal class Program
    {
        static Random random = new Random();

        static void Main(string[] args)
        {
            double budget = 0;
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];

            budget = Voorbereiding();
            Training(budget, prijzen, gekocht);
            Afsluiting(prijzen, gekocht);
        }

        #region fase 1
        static double Voorbereiding()
        {
            int graad;
            do
            {
                Console.Write("Geef een moeilijkheidsgraad tussen 1 en 9: ");
            } while (!int.TryParse(Console.ReadLine(), out graad) || graad < 1 || graad > 9);
            Console.Write("Is er een startbonus (j/n)? ");
            bool bonus = Console.ReadLine().Trim().ToUpper() == "J";
            double budget = BudgetGenerator(graad, bonus);
            Console.WriteLine($"Je start met {budget} euro.");
            return budget;
        }

        static int BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            int budget = 5000 - moeilijkheidsgraad * 100;
            if (startbonus) budget += 2500;
            return budget;
        }
        #endregion

        #region fase 2
        static void Training(double budget, int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < prijzen.Length && budget > 0; i++)
            {
                Console.WriteLine("------------------------");
                Console.WriteLine($"Huidig budget: {budget} euro");
                prijzen[i] = HuisPrijs();
                Console.Write("Wil je dit huis kopen (j/n)? ");
                if (Console.ReadLine().Trim().ToUpper() == "J")
                {
                    budget -= prijzen[i];
                    gekocht[i] = true;
                }
            }
        }

        static int HuisPrijs()
        {
            int slaapkamers = random.Next(1, 4);
            bool terras = random.Next(1, 4) == 1;
            int prijs = 1000 + slaapkamers * 120;
            if (terras)
            {
                prijs += 450;
            }
            string tekst = terras ? "een terras" : "geen terras";
            Console.WriteLine($"Huis met {slaapkamers} slaapkamers en {tekst}: {prijs} euro");
            return prijs;
        }
        #endregion

        #region fase 3
        static void Afsluiting(int[] prijzen, bool[] gekocht)
        {
            Console.WriteLine("Einde van de training");
            // geen tijd meer
            //for (int i = 0; i < 
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            return som;
        }
        #endregion
    }
}
