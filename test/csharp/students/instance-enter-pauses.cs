using System;
using System.Collections;

namespace Kantoor
{
    class Program
    {
        double kas;
        ArrayList prijzen = new ArrayList();
        ArrayList gekocht = new ArrayList();
        Random willekeur = new Random();

        static void Main(string[] args)
        {
            Program p = new Program();
            p.Intro();
            p.Oefening();
            p.Outro();
        }

        void Intro()
        {
            Console.WriteLine("Voer de moeilijkheidsgraad in (1 t/m 9).");
            int graad = Convert.ToInt16(Console.ReadLine());
            Console.WriteLine("Is er een startbonus? Typ j of n.");
            string bonus = Console.ReadLine();
            kas = BudgetGenerator(graad, bonus == "j");
            Console.Clear();
        }

        void Oefening()
        {
            while (prijzen.Count <= 19 && kas > 0.0)
            {
                Console.WriteLine("In kas: " + kas + ",-");
                int prijs = HuisPrijs();
                Console.WriteLine("Kopen? Typ j of n.");
                bool koop = Console.ReadLine() == "j";
                prijzen.Add(prijs);
                gekocht.Add(koop);
                if (koop) kas -= prijs;
                Console.Clear();
            }
        }

        void Outro()
        {
            int[] p = (int[])prijzen.ToArray(typeof(int));
            bool[] g = (bool[])gekocht.ToArray(typeof(bool));
            Console.WriteLine("De training is afgelopen. Druk op Enter voor je resultaat.");
            Console.ReadLine();
            Console.Clear();
            for (int i = 0; i < p.Length; i++)
                Console.WriteLine("Woning " + (i + 1) + " (" + p[i] + ",-) is " + (g[i] ? "WEL" : "NIET") + " gekocht.");
            Console.WriteLine("Gemiddelde koopsom: " + BerekenGemiddelde(g, p));
            Console.WriteLine("Druk op Enter om af te sluiten.");
            Console.ReadLine();
        }

        double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double bedrag;
            if (startbonus) bedrag = 7500; else bedrag = 5000;
            return bedrag - moeilijkheidsgraad * 100;
        }

        int HuisPrijs()
        {
            int kamers = willekeur.Next(0, 3) + 1;
            int toeslag = willekeur.Next(0, 3) > 1 ? 450 : 0;
            int som = 1000 + kamers * 120 + toeslag;
            Console.WriteLine("Huis met " + kamers + (kamers > 1 ? " slaapkamers" : " slaapkamer") + (toeslag > 0 ? " en een terras: " : " en geen terras: ") + som + " euro");
            return som;
        }

        double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int i = 0, n = 0;
            double s = 0;
            while (i < gekocht.Length)
            {
                if (gekocht[i]) { n++; s += prijzen[i]; }
                i++;
            }
            return n != 0 ? s / n : 0.0;
        }
    }
}
