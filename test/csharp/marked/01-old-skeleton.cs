using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace ExamenHuizen
{
    internal class Program
    {
        static Random rng = new Random();

        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double budget = Voorbereiding();
            int aantal = Training(budget, prijzen, gekocht);
            Afsluiting(prijzen, gekocht, aantal);
            Console.ReadKey();
        }

        static double Voorbereiding()
        {
            Console.WriteLine("Geef de moeilijkheidsgraad (1-9):");
            int graad = Convert.ToInt32(Console.ReadLine());
            Console.WriteLine("Wil je een startbonus? (j/n)");
            string antw = Console.ReadLine();
            bool bonus = false;
            if (antw == "j")
            {
                bonus = true;
            }
            return BudgetGenerator(graad, bonus);
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = 5000;
            if (startbonus == true)
            {
                budget = budget + 2500;
            }
            budget = budget - (moeilijkheidsgraad * 100);
            return budget;
        }

        static int HuisPrijs()
        {
            int kamers = rng.Next(1, 3);
            int terras = rng.Next(0, 3);
            int prijs = 1000 + kamers * 120;
            if (terras == 0)
            {
                prijs += 450;
                Console.WriteLine("Huis met " + kamers + " slaapkamers en een terras: " + prijs + " euro");
            }
            else
            {
                Console.WriteLine("Huis met " + kamers + " slaapkamers en geen terras: " + prijs + " euro");
            }
            return prijs;
        }

        static int Training(double budget, int[] prijzen, bool[] gekocht)
        {
            int teller = 0;
            while (budget > 0 && teller < 20)
            {
                Console.WriteLine("Je budget is " + budget + " euro");
                prijzen[teller] = HuisPrijs();
                Console.WriteLine("Wil je dit huis kopen? (j/n)");
                if (Console.ReadLine() == "j")
                {
                    gekocht[teller] = true;
                    budget -= prijzen[teller];
                }
                teller++;
            }
            return teller;
        }

        static void Afsluiting(int[] prijzen, bool[] gekocht, int aantal)
        {
            for (int i = 0; i < aantal; i++)
            {
                if (gekocht[i])
                    Console.WriteLine("Huis " + (i + 1) + ": " + prijzen[i] + " euro - gekocht");
                else
                    Console.WriteLine("Huis " + (i + 1) + ": " + prijzen[i] + " euro - niet gekocht");
            }
            Console.WriteLine("Gemiddelde prijs: " + BerekenGemiddelde(gekocht, prijzen));
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int som = 0;
            int aantal = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    som += prijzen[i];
                    aantal++;
                }
            }
            if (aantal == 0) return 0;
            double gemiddelde = som / aantal;
            return gemiddelde;
        }
    }
}
