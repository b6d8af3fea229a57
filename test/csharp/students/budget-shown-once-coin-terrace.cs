using System;
namespace test2
{
    class Program
    {
        static Random ran = new Random();
        static void Main(string[] args)
        {
            int[] a = new int[20];
            bool[] b = new bool[20];
            double c = een();
            int d = twee(a, b, c);
            drie(a, b, d);
        }
        static double een()
        {
            Console.WriteLine("graad");
            int g = int.Parse(Console.ReadLine());
            Console.WriteLine("bonus j/n");
            if (Console.ReadLine() == "j") return BudgetGenerator(g, true);
            return BudgetGenerator(g, false);
        }
        static int twee(int[] a, bool[] b, double c)
        {
            int d = 0;
            Console.WriteLine("budget " + c);
            while (c > 0 && d < 20)
            {
                a[d] = HuisPrijs();
                Console.WriteLine("kopen j/n");
                if (Console.ReadLine() == "j") { b[d] = true; c = c - a[d]; }
                d++;
            }
            return d;
        }
        static void drie(int[] a, bool[] b, int d)
        {
            for (int i = 0; i < d; i++) Console.WriteLine(a[i] + " " + b[i]);
            Console.WriteLine("gemiddelde " + BerekenGemiddelde(b, a));
        }
        static double BudgetGenerator(int g = 5, bool s = true)
        {
            int c = 5000 - g * 100;
            if (s) c = c + 2500;
            return c;
        }
        static int HuisPrijs()
        {
            int k = ran.Next(1, 4);
            int t = ran.Next(1, 3);
            int p = 1000 + k * 120;
            if (t == 1) p = p + 450;
            if (t == 1) Console.WriteLine("Huis met " + k + " slaapkamers en een terras: " + p + " euro");
            else Console.WriteLine("Huis met " + k + " slaapkamers en geen terras: " + p + " euro");
            return p;
        }
        static double BerekenGemiddelde(bool[] b, int[] a)
        {
            double s = 0;
            double n = 0;
            for (int i = 0; i < a.Length; i++) if (b[i]) { s = s + a[i]; n++; }
            return s / n;
        }
    }
}
