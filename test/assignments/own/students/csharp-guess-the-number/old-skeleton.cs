// fails: none
// te laag/te hoog; closing ReadKey
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace RaadHetGetal
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Random rng = new Random();
            Console.WriteLine("Welkom bij hoger-lager!");
            Console.WriteLine("Tot welk getal wil je spelen?");
            int max = Convert.ToInt32(Console.ReadLine());
            int geheim = rng.Next(1, max + 1);
            int pogingen = 0;
            int gok;
            do
            {
                Console.WriteLine("Geef een getal tussen 1 en " + max + ":");
                gok = Convert.ToInt32(Console.ReadLine());
                pogingen++;
                if (gok < geheim)
                {
                    Console.WriteLine("Te laag, probeer opnieuw.");
                }
                else if (gok > geheim)
                {
                    Console.WriteLine("Te hoog, probeer opnieuw.");
                }
            } while (gok != geheim);
            Console.WriteLine("Proficiat, je hebt het geraden in " + pogingen + " beurten!");
            Console.ReadKey();
        }
    }
}
