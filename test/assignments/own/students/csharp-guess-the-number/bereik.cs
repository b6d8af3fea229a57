// fails: unknown-wording
// a guess out of range gets no hint and is not counted (one mistake)
using System;

namespace Oefening7
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Random r = new Random();
            Console.Write("Geef het maximum: ");
            int maximum = int.Parse(Console.ReadLine());
            int geheim = r.Next(1, maximum + 1);
            int aantal = 0;
            int invoer = 0;
            while (invoer != geheim)
            {
                Console.Write("Welk getal denk je? ");
                invoer = int.Parse(Console.ReadLine());
                // controle
                if (invoer < 1 || invoer > maximum)
                {
                    Console.WriteLine("Dat ligt buiten het bereik.");
                    continue;
                }
                aantal++;
                if (invoer < geheim) Console.WriteLine("Het getal is groter.");
                if (invoer > geheim) Console.WriteLine("Het getal is kleiner.");
            }
            Console.WriteLine("Goed geraden! Pogingen: {0}", aantal);
        }
    }
}
