using System;

namespace ExamenPP
{
    internal class Program
    {
        static Random r = new Random();

        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double budget = Deel1();
            int aantal = Deel2(budget, prijzen, gekocht);
            Deel3(aantal, prijzen, gekocht);
        }

        static double Deel1()
        {
            Console.WriteLine("Geef de moeilijkheidsgraad in (1-9)");
            int graad = Convert.ToInt32(Console.ReadLine();
            Console.WriteLine("Startbonus? (j/n)");
            bool bonus = Console.ReadLine() == "n";
            return BudgetGenerator(graad, bonus);
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = 5000;
            if (startbonus)
            {
                budget += 2500;
            }
            budget -= moeilijkheidsgraad * 100;
            return budget;
        }

        static int HuisPrijs()
        {
            int kamers = r.Next(1, 4);
            int prijs = 1000 + 120 * kamers;
            string terras = "geen terras";
            if (r.Next(0, 3) == 0)
            {
                terras = "een terras";
                prijs += 450;
            }
            Console.WriteLine($"Huis met {kamers} slaapkamers en {terras}");
            return prijs;
        }

        static int Deel2(double budget, int[] prijzen, bool[] gekocht)
        {
            int i = 0;
            do
            {
                Console.WriteLine($"Budget = {budget}");
                prijzen[i] = HuisPrijs();
                Console.WriteLine("Wil je dit huis? (j/n)");
                if (Console.ReadLine() == "j")
                {
                    budget -= prijzen[i];
                    gekocht[i] = true;
                }
                i++;
            } while (budget > 0 && i < 20);
            return i;
        }

        static void Deel3(int aantal, int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < aantal; i++)
            {
                Console.WriteLine($"Prijs: {prijzen[i]}, gekocht: {gekocht[i]}");
            }
            Console.WriteLine($"Gemiddelde = {BerekenGemiddelde(gekocht, prijzen)}");
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            double aantal = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    som += prijzen[i];
                    aantal++;
                }
            }
            return som / aantal;
        }
    }
