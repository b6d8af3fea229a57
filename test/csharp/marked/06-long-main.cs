using System;

namespace ConsoleApp7
{
    internal class Program
    {
        static void Main(string[] args)
        {
            //voorbereiding
            Console.WriteLine("Wat is de moeilijkheidsgraad?");
            int graad = Convert.ToInt32(Console.ReadLine());
            Console.WriteLine("Is er een startbonus?");
            string bonus = Console.ReadLine();
            double budget;
            if (bonus == "j")
                budget = BudgetGenerator(graad, true);
            else
                budget = BudgetGenerator(graad, false);

            //training
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            int x = 0;
            while (x < 20 && budget > 0)
            {
                Console.WriteLine("budget: " + budget);
                prijzen[x] = HuisPrijs();
                Console.WriteLine("wil je kopen?");
                string keuze = Console.ReadLine();
                if (keuze == "j")
                {
                    budget = budget - prijzen[x];
                    gekocht[x] = true;
                }
                x++;
            }

            //afsluiting
            for (int i = 0; i < x; i++)
            {
                Console.Write("huis " + (i + 1) + " kost " + prijzen[i]);
                if (gekocht[i] == true) Console.Write(" (gekocht)");
                Console.WriteLine();
            }
            Console.WriteLine("het gemiddelde is " + BerekenGemiddelde(gekocht, prijzen));
            Console.ReadLine();
        }

        static double BudgetGenerator(int moeilijkheidsgraad, bool startbonus)
        {
            double budget = 5000;
            if (startbonus) budget += 2500;
            for (int i = 0; i < moeilijkheidsgraad; i++)
            {
                budget -= 100;
            }
            return budget;
        }

        static int HuisPrijs()
        {
            Random rnd = new Random();
            int slaapkamers = rnd.Next(1, 4);
            int kans = rnd.Next(1, 4);
            int prijs = 1000 + 120;
            string terras = "geen";
            if (kans == 1)
            {
                prijs = prijs + 450;
                terras = "een";
            }
            Console.WriteLine("Huis met " + slaapkamers + " slaapkamers en " + terras + " terras: " + prijs + " euro");
            return prijs;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int som = 0;
            int aantal = 0;
            for (int i = 0; i < gekocht.Length; i++)
            {
                if (gekocht[i] == true)
                {
                    som = som + prijzen[i];
                    aantal++;
                }
            }
            return (double)som / aantal;
        }
    }
}
