// fails: none
// TryParse; hint says both "te laag" and "ga hoger"
using System;

class Program
{
    static void Main()
    {
        int hoogste;
        Console.Write("Kies het hoogste getal (minstens 1): ");
        while (!int.TryParse(Console.ReadLine(), out hoogste) || hoogste < 1)
        {
            Console.Write("Ongeldig, opnieuw: ");
        }

        int geheim = Random.Shared.Next(hoogste) + 1;
        int poging = 0;

        while (true)
        {
            poging++;
            Console.Write($"Poging {poging}: ");
            int.TryParse(Console.ReadLine(), out int gok);
            if (gok == geheim) break;
            if (gok < geheim)
                Console.WriteLine("Je zit te laag. Ga hoger!");
            else
                Console.WriteLine("Je zit te hoog. Ga lager!");
        }

        Console.WriteLine($"Bravo! {geheim} was inderdaad het getal. Je deed er {poging} poging(en) over.");
    }
}
