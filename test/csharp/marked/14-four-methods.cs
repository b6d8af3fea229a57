using System;
using System.Collections.Generic;
using System.Linq;

namespace Oefening1
{
    internal class Program
    {
        static void Main(string[] args)
        {
            List<int> alleHuizen = new List<int>();
            List<bool> status = new List<bool>();
            double budget = Voorbereiding();
            Training(budget, alleHuizen, status);
            Afsluiting(alleHuizen, status);
            Console.WriteLine("Druk op enter om af te sluiten");
            Console.ReadLine();
        }

        static double Voorbereiding()
        {
            Console.WriteLine("moeilijkheidsgraad aub");
            int graad = int.Parse(Console.ReadLine());
            Console.WriteLine("startbonus ja (j) of nee (n)");
            double budget = 5000;
            if (Console.ReadLine() == "j")
            {
                budget = 7500;
            }
            budget = budget - graad * 100;
            return budget;
        }

        static int HuisPrijs()
        {
            Random willekeurig = new Random();
            int slaapkamer = willekeurig.Next(1, 3);
            int terras = willekeurig.Next(0, 3);
            int totaal = 1000 + slaapkamer * 120;
            string zin = "Huis met " + slaapkamer + " slaapkamers en geen terras: ";
            if (terras == 1)
            {
                totaal += 450;
                zin = "Huis met " + slaapkamer + " slaapkamers en een terras: ";
            }
            Console.WriteLine(zin + totaal + " euro");
            return totaal;
        }

        static void Training(double budget, List<int> alleHuizen, List<bool> status)
        {
            while (budget > 0 && alleHuizen.Count < 20)
            {
                Console.WriteLine("je hebt " + budget + " euro");
                int prijs = HuisPrijs();
                Console.WriteLine("kopen ja (j) of nee (n)");
                bool koop = Console.ReadLine() == "j";
                alleHuizen.Add(prijs);
                status.Add(koop);
                if (koop) budget -= prijs;
            }
        }

        static void Afsluiting(List<int> alleHuizen, List<bool> status)
        {
            double som = 0;
            int aantal = 0;
            for (int i = 0; i < alleHuizen.Count; i++)
            {
                if (status[i])
                {
                    Console.WriteLine(alleHuizen[i] + " euro => gekocht");
                    som += alleHuizen[i];
                    aantal++;
                }
                else
                {
                    Console.WriteLine(alleHuizen[i] + " euro => overgeslagen");
                }
            }
            Console.WriteLine("gemiddelde = " + som / aantal);
        }
    }
}
