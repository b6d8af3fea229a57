using System;

namespace Vastgoed
{
    internal class Program
    {
        private static readonly Random _random = new Random();

        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double budget = Voorbereiden();
            int aangeboden = Trainen(budget, prijzen, gekocht);
            Afsluiten(aangeboden, prijzen, gekocht);
        }

        static bool VraagJaNee(string vraag)
        {
            Console.Write(vraag + " (j/n) ");
            return Console.ReadLine() == "j";
        }

        static double Voorbereiden()
        {
            Console.Write("Moeilijkheidsgraad (1-9) ");
            int graad = int.Parse(Console.ReadLine());
            return BudgetGenerator(graad, VraagJaNee("Startbonus?"));
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            const int BASIS = 5000;
            const int BONUS = 2500;
            return BASIS + (startbonus ? BONUS : 0) - moeilijkheidsgraad * 100;
        }

        static int HuisPrijs()
        {
            int kamers = _random.Next(1, 4);
            bool terras = _random.Next(3) == 0;
            int prijs = 1000 + kamers * 120;
            if (terras) prijs += 540;
            Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
            return prijs;
        }

        static int Trainen(double budget, int[] prijzen, bool[] gekocht)
        {
            int n = 0;
            while (n < 20 && budget > 0)
            {
                Console.WriteLine($"Budget: {budget:0.00} euro");
                prijzen[n] = HuisPrijs();
                if (VraagJaNee("Wil je dit huis kopen?"))
                {
                    if (prijzen[n] > budget)
                    {
                        Console.WriteLine("Daar heb je niet genoeg geld voor!");
                    }
                    else
                    {
                        budget -= prijzen[n];
                        gekocht[n] = true;
                    }
                }
                n++;
            }
            return n;
        }

        static void Afsluiten(int aangeboden, int[] prijzen, bool[] gekocht)
        {
            Console.WriteLine();
            for (int i = 0; i < aangeboden; i++)
            {
                Console.WriteLine($"Huis {i + 1,2} | {prijzen[i],5} euro | {(gekocht[i] ? "gekocht" : "-")}");
            }
            double gemiddelde = BerekenGemiddelde(prijzen, gekocht);
            Console.WriteLine("Bedankt voor het spelen!");
        }

        static double BerekenGemiddelde(int[] prijzen, bool[] gekocht)
        {
            double som = 0;
            int aantal = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    som += prijzen[i];
                    aantal++;
                }
            }
            return aantal == 0 ? 0 : som / aantal;
        }
    }
}
