using System;

namespace Proef
{
    class Program
    {
        static void Main()
        {
            double b = 0;
            int n = 0;
            int[] pr = new int[20];
            bool[] gk = new bool[20];
            Voorb(ref b);
            Train(ref b, ref n, ref pr, ref gk);
            Afsl(ref n, ref pr, ref gk);
        }

        static void Voorb(ref double b)
        {
            Console.Write("Moeilijkh.: ");
            int m = int.Parse(Console.ReadLine());
            Console.Write("Bonus (j/n): ");
            char s = Console.ReadKey().KeyChar;
            Console.WriteLine();
            b = BudgetGenerator(m, s == 'j');
        }

        static void Train(ref double b, ref int n, ref int[] pr, ref bool[] gk)
        {
            while (n < pr.Length && b > 0)
            {
                Console.WriteLine("Budget: " + b + " EUR");
                pr[n] = HuisPrijs();
                Console.Write("Kopen (j/n): ");
                gk[n] = Console.ReadKey().KeyChar == 'j';
                Console.WriteLine();
                if (gk[n]) b -= pr[n];
                n++;
            }
        }

        static void Afsl(ref int n, ref int[] pr, ref bool[] gk)
        {
            for (int i = 0; i < n; i++) Console.WriteLine("Nr. " + (i + 1) + ": " + pr[i] + " EUR, " + (gk[i] ? "wel" : "niet") + " gekocht");
            Console.WriteLine("Gem. prijs: " + BerekenGemiddelde(gk, pr) + " EUR");
        }

        static double BudgetGenerator(int m = 5, bool s = true) { return s ? 7500 - m * 100 : 5000 - m * 100; }

        static int HuisPrijs()
        {
            Random rg = new Random();
            int sk = rg.Next(1, 4);
            bool tr = rg.Next(6) < 2;
            int p = 1000 + sk * 120;
            if (tr) p += 450;
            Console.WriteLine("Huis met " + sk + " slaapkamers en " + (tr ? "een" : "geen") + " terras: " + p + " euro");
            return p;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double tot = 0;
            for (int i = 0; i < prijzen.Length; i++)
                if (gekocht[i]) tot += prijzen[i];
            return tot / gekocht.Length;
        }
    }
}
