using System;
namespace ex1
{
    class Program
    {
        static void Main(string[] args)
        {
            int[] p = new int[20];
            bool[] g = new bool[20];
            double b = voorb();
            int n = train(b, p, g);
            afsl(p, g, n);
        }
        static double voorb()
        {
            Console.WriteLine("graad?");
            int m = int.Parse(Console.ReadLine());
            Console.WriteLine("bonus?");
            string s = Console.ReadLine();
            return BudgetGenerator(m, s == "j");
        }
        static double BudgetGenerator(int m = 5, bool s = true)
        {
            double b = 5000;
            if (s) b += 2500;
            b -= m * 100
            return b;
        }
        static int HuisPrijs()
        {
            Random r = new Random();
            int k = r.Next(1, 4);
            int t = r.Next(1, 4);
            int p = 1000 + k * 120;
            if (t == 1) p += 450;
            if (t == 1) Console.WriteLine($"{k} slaapkamers, terras, {p} euro");
            else Console.WriteLine($"{k} slaapkamers, geen terras, {p} euro");
            return p;
        }
        static int train(double b, int[] p, bool[] g)
        {
            int i;
            for (i = 0; i < 20; i++)
            {
                Console.WriteLine("budget " + b);
                p[i] = HuisPrijs();
                Console.WriteLine("kopen?");
                if (Console.ReadLine() == "j")
                {
                    b -= p[i];
                    g[i] = true;
                }
            }
            return i;
        }
        static void afsl(int[] p, bool[] g, int n)
        {
            for (int i = 0; i < n; i++)
            {
                Console.WriteLine(p[i] + " euro");
            }
            Console.WriteLine("gem " + BerekenGemiddelde(g, p));
        }
        static double BerekenGemiddelde(bool[] g, int[] p)
        {
            double s = 0; int a = 0;
            for (int i = 0; i < p.Length; i++)
                if (g[i]) { s += p[i]; a++; }
            return s / a;
        }
    }
}
