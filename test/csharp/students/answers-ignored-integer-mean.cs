using System;

namespace Huisjes
{
    class Program
    {
        static Random random = new Random();

        static void Main(string[] args)
        {
            int[] kosten = new int[20];
            bool[] genomen = new bool[20];
            double budget = Deel1();
            Deel2(budget, kosten, genomen);
            Deel3(kosten, genomen);
        }

        static double Deel1()
        {
            Console.Write("moeilijkheidsgraad: ");
            int moeilijkheidsgraad = Convert.ToInt32(Console.ReadLine());
            Console.Write("startbonus j/n: ");
            bool startbonus = Console.ReadLine() == "j";
            double budget = BudgetGenerator();
            return budget;
        }

        static void Deel2(double budget, int[] kosten, bool[] genomen)
        {
            for (int i = 0; i < 20 && budget > 0; i++)
            {
                Console.WriteLine("budget: {0}", budget);
                kosten[i] = HuisPrijs();
                Console.Write("kopen j/n: ");
                genomen[i] = Console.ReadLine() == "j";
                if (genomen[i]) budget = budget - kosten[i];
            }
        }

        static void Deel3(int[] kosten, bool[] genomen)
        {
            for (int i = 0; i < 20; i++)
                if (kosten[i] > 0)
                    Console.WriteLine("{0}) {1} euro {2}", i + 1, kosten[i], genomen[i] ? "gekocht" : "niet gekocht");
            Console.WriteLine("gemiddelde: {0}", BerekenGemiddelde(genomen, kosten));
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double x = 5000 - 100 * moeilijkheidsgraad;
            return startbonus ? x + 2500 : x;
        }

        static int HuisPrijs()
        {
            int kamers = random.Next(1, 4);
            string terras = random.Next(1, 4) == 1 ? "een" : "geen";
            int x = 1000 + 120 * kamers;
            if (terras == "een") x += 450;
            Console.WriteLine("Huis met {0} slaapkamers en {1} terras: {2} euro", kamers, terras, x);
            return x;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int som = 0;
            int aantal = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i]) { som += prijzen[i]; aantal++; }
            }
            if (aantal == 0) return 0;
            double gemiddelde = som / aantal;
            return gemiddelde;
        }
    }
}
