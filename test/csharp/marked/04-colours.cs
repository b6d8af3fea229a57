using System;

namespace Examen_januari
{
    class Program
    {
        const int MAX = 20;
        static Random gen = new Random();

        static void Main(string[] args)
        {
            double budget;
            int aantal;
            int[] prijzen = new int[MAX];
            bool[] gekocht = new bool[MAX];

            Voorbereiding(out budget);
            Training(budget, prijzen, gekocht, out aantal);
            Afsluiting(prijzen, gekocht, aantal);
        }

        private static void Voorbereiding(out double budget)
        {
            Console.ForegroundColor = ConsoleColor.Cyan;
            Console.WriteLine("===== VOORBEREIDING =====");
            Console.ResetColor();
            Console.Write("Moeilijkheidsgraad (1 t.e.m. 9): ");
            int graad = int.Parse(Console.ReadLine());
            Console.Write("Startbonus (j/n): ");
            bool bonus = Console.ReadLine().ToLower() == "j";
            budget = BudgetGenerator(graad, bonus);
        }

        private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = 5000;
            if (startbonus)
            {
                budget += 2500;
            }
            else
            {
                budget -= moeilijkheidsgraad * 100;
            }
            return budget;
        }

        private static int HuisPrijs()
        {
            int kamers = gen.Next(1, 4);
            bool terras = gen.Next(0, 4) == 0;
            int prijs = 1000 + (kamers * 120);
            if (terras) prijs += 450;
            Console.ForegroundColor = ConsoleColor.Yellow;
            Console.Write($"Huis met {kamers} slaapkamers en ");
            Console.Write(terras ? "een terras" : "geen terras");
            Console.WriteLine($": {prijs} euro");
            Console.ResetColor();
            return prijs;
        }

        private static void Training(double budget, int[] prijzen, bool[] gekocht, out int aantal)
        {
            aantal = 0;
            while (aantal < MAX && budget > 0)
            {
                Console.Clear();
                Console.WriteLine($"Ronde {aantal + 1}/{MAX} | Budget: {budget} euro");
                int prijs = HuisPrijs();
                prijzen[aantal] = prijs;
                Console.Write("Kopen (j/n): ");
                if (Console.ReadLine().ToLower() == "j")
                {
                    budget -= prijs;
                    gekocht[aantal] = true;
                }
                aantal++;
            }
        }

        private static void Afsluiting(int[] prijzen, bool[] gekocht, int aantal)
        {
            Console.Clear();
            Console.WriteLine("===== AFSLUITING (groen = gekocht) =====");
            for (int i = 0; i < aantal; i++)
            {
                Console.ForegroundColor = gekocht[i] ? ConsoleColor.Green : ConsoleColor.Red;
                Console.WriteLine($"Huis {i + 1}: {prijzen[i]} euro");
            }
            Console.ResetColor();
            Console.WriteLine($"Gemiddelde: {BerekenGemiddelde(gekocht, prijzen)} euro");
        }

        private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            int teller = 0;
            for (int i = 0; i < gekocht.Length; i++)
            {
                if (gekocht[i])
                {
                    som += prijzen[i];
                    teller++;
                }
            }
            return Math.Round(som / teller, 2);
        }
    }
}
