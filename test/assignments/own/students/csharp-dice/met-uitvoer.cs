// fails: none
// NextDouble truncated fairly; prints the rolls, which the statement does not forbid
using System;

namespace Dobbelen
{
    internal class Program
    {
        const int ZIJDEN = 6;
        static Random generator;

        static void Main(string[] args)
        {
            RollsUntilSix();
        }

        static int Roll()
        {
            if (generator == null) generator = new Random();
            return (int)(generator.NextDouble() * ZIJDEN) + 1;
        }

        static int Total(int count)
        {
            if (count >= 0)
            {
                int som = 0;
                foreach (int w in RollMany(count)) som += w;
                return som;
            }
            else
            {
                throw new ArgumentException("Geef een positief getal");
            }
        }

        static int[] RollMany(int count)
        {
            int[] worpen = new int[count];
            int i = 0;
            while (i < count)
            {
                worpen[i++] = Roll();
            }
            return worpen;
        }

        static int RollsUntilSix()
        {
            int aantal = 0, worp = 0;
            while (worp != ZIJDEN)
            {
                worp = Roll();
                aantal++;
                Console.WriteLine($"Worp {aantal}: {worp}");
            }
            return aantal;
        }
    }
}
