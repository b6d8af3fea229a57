using System;
using System.Threading;

namespace HuizenJacht
{
    class Spel
    {
        static Random lot = new Random();

        static void Main()
        {
            int[] kaartjes = new int[20];
            bool[] sleutels = new bool[20];
            double portemonnee = Welkom();
            int bezocht = OpPad(portemonnee, kaartjes, sleutels);
            TotZiens(bezocht, kaartjes, sleutels);
        }

        // extraatje: zoals in een oude game :)
        static void Typ(string zin)
        {
            foreach (char letter in zin)
            {
                Console.Write(letter);
                Thread.Sleep(20);
            }
            Console.WriteLine();
        }

        static double Welkom()
        {
            Typ("Hallo collega! Vandaag krijg je maximaal 20 huizen te zien.");
            Typ("Hoe zwaar mag het zijn, van 1 tot 9?");
            int zwaarte = int.Parse(Console.ReadLine());
            Typ("De baas wil je 2500 euro startbonus geven. Aannemen? (j/n)");
            bool graag = Console.ReadLine().ToLower() == "j";
            return BudgetGenerator(zwaarte, graag);
        }

        static int OpPad(double portemonnee, int[] kaartjes, bool[] sleutels)
        {
            int nr = 0;
            while (true)
            {
                Typ($"Er zit nog {portemonnee} euro in je portemonnee. Kijk eens hier!");
                kaartjes[nr] = HuisPrijs();
                Typ("Iets voor jou? (j/n)");
                if (Console.ReadLine().ToLower() != "j") Typ("Jammer, volgende keer beter.");
                else if (kaartjes[nr] > portemonnee) Typ($"Oei, je komt {kaartjes[nr] - portemonnee} euro tekort!");
                else
                {
                    portemonnee -= kaartjes[nr];
                    sleutels[nr] = true;
                    Typ($"Top! Je betaalde {kaartjes[nr]} euro.");
                }
                nr++;
                if (nr == 20 || portemonnee <= 0) return nr;
            }
        }

        static void TotZiens(int bezocht, int[] kaartjes, bool[] sleutels)
        {
            Typ("Dat was het! Even terugblikken...");
            for (int nr = 0; nr < bezocht; nr++)
                Typ(sleutels[nr] ? $"Het huis van {kaartjes[nr]} euro heb je gekocht!" : $"Het huis van {kaartjes[nr]} euro heb je laten staan.");
            Typ($"Gemiddeld gaf je {BerekenGemiddelde(sleutels, kaartjes):F0} euro per huis uit. Tot morgen!");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            if (!startbonus) return 5000 - 100 * moeilijkheidsgraad;
            return 5000 + 2500 - 100 * moeilijkheidsgraad;
        }

        static int HuisPrijs()
        {
            int bedden = lot.Next(1, 4);
            bool zon = lot.Next(1, 4) == 1;
            int bedrag = zon ? 1450 + bedden * 120 : 1000 + bedden * 120;
            Typ($"Huis met {bedden} slaapkamers en {(zon ? "een" : "geen")} terras: {bedrag} euro");
            return bedrag;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double uitgegeven = 0;
            int stuks = 0;
            for (int nr = gekocht.Length - 1; nr >= 0; nr--)
                if (gekocht[nr]) { uitgegeven += prijzen[nr]; stuks++; }
            return stuks < 1 ? 0 : uitgegeven / stuks;
        }
    }
}
