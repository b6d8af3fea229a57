// fails: none
// plain, static Random
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Dobbelstenen
{
    internal class Program
    {
        static Random rng = new Random();

        static void Main(string[] args)
        {
            Console.WriteLine("Worp: " + Roll());
            Console.WriteLine("Som van 3: " + Total(3));
            Console.ReadKey();
        }

        static int Roll()
        {
            return rng.Next(1, 7);
        }

        static int Total(int count)
        {
            if (count < 0)
            {
                throw new ArgumentException("Aantal mag niet negatief zijn");
            }
            int som = 0;
            for (int i = 0; i < count; i++)
            {
                som = som + Roll();
            }
            return som;
        }

        static int[] RollMany(int count)
        {
            int[] worpen = new int[count];
            for (int i = 0; i < worpen.Length; i++)
            {
                worpen[i] = Roll();
            }
            return worpen;
        }

        static int RollsUntilSix()
        {
            int teller = 0;
            int worp;
            do
            {
                worp = Roll();
                teller++;
            } while (worp != 6);
            return teller;
        }
    }
}
