using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace ConsoleApp1
{
    internal class Program
    {
        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double budget = Voorbereiding();
            Training(budget, prijzen, gekocht);
            Afsluiting(prijzen, gekocht);
        }

        static double Voorbereiding()
        {
            Console.WriteLine("Geef moeilijkheid");
            int graad = Console.ReadLine();
            Console.WriteLine("Bonus?");
            string bonus = Console.ReadLine();
            return BudgetGenerator(graad, bonus);
        }

        static double BudgetGenerator(int moeilijkheidsgraad, bool startbonus)
        {
            if (startbonus == true)
            {
                return 7500 - moeilijkheidsgraad * 100;
            }
            else if (startbonus == false)
            {
                return 5000 - moeilijkheidsgraad * 100;
            }
        }

        static int HuisPrijs()
        {
            Random r = new Random();
            int kamers = r.Next(1, 3);
            int prijs = 1000 + kamers * 120;
            Console.WriteLine("Huis met " + kamers + " slaapkamers: " + prijs + " euro");
            return prijs;
        }

        static void Training(double budget, int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < 20; i++)
            {
                Console.WriteLine(budget);
                prijzen[i] = HuisPrijs();
                Console.WriteLine("Kopen?");
                if (Console.ReadLine() == "j")
                {
                    budget -= prijzen[i];
                    gekocht[i] = true;
                }
            }
        }

        static void Afsluiting(int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < 20; i++)
            {
                Console.WriteLine(prijzen[i] + " " + gekocht[i]);
            }
        }
    }
}
