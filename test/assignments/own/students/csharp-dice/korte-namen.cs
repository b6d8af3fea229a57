// fails: Total, RollMany
// Total(0) throws; RollMany uses Next(1, 6)
using System;
namespace ConsoleApp3
{
    internal class Program
    {
        static Random r = new Random();
        static void Main(string[] args)
        {
            // testen
            foreach (int x in RollMany(5)) Console.Write(x + " ");
        }
        static int Roll()
        {
            return r.Next(1, 7);
        }
        static int Total(int count)
        {
            if (count <= 0) throw new ArgumentException("ongeldig aantal");
            int s = 0;
            for (int i = 0; i < count; i++) s += r.Next(1, 7);
            return s;
        }
        static int[] RollMany(int count)
        {
            int[] a = new int[count];
            for (int i = 0; i < count; i++) a[i] = r.Next(1, 6);
            return a;
        }
        static int RollsUntilSix()
        {
            int t = 0;
            do t++; while (r.Next(1, 7) != 6);
            return t;
        }
    }
}
