namespace Makelaar
{
    internal class Program
    {
        const int MAX_HUIZEN = 20;
        const int GOEDKOOPSTE = 1120;
        static Random dobbel = new Random();
        static double geld;
        static int gezien;
        static int[] bedragen = new int[MAX_HUIZEN];
        static bool[] vanMij = new bool[MAX_HUIZEN];

        static void Main(string[] args)
        {
            Fase1();
            Fase2();
            Fase3();
        }

        static void Fase1()
        {
            Console.WriteLine("Hoe moeilijk wil je het? 1 = makkelijk, 9 = moeilijk");
            int m = Convert.ToInt32(Console.ReadLine());
            Console.WriteLine("Krijg je een startbonus? j/n");
            char c = Convert.ToChar(Console.ReadLine());
            geld = BudgetGenerator(m, c == 'j');
        }

        static void Fase2()
        {
            // onder de 1120 kan je toch niks meer kopen
            while (gezien < MAX_HUIZEN && geld >= GOEDKOOPSTE)
            {
                Console.WriteLine("Budget: " + geld);
                int p = HuisPrijs();
                bedragen[gezien] = p;
                gezien++;
                if (p > geld)
                {
                    Console.WriteLine("Dit kan je niet betalen, we gaan naar het volgende.");
                    continue;
                }
                Console.WriteLine("Wil je dit kopen? j/n");
                if (Convert.ToChar(Console.ReadLine()) == 'j')
                {
                    vanMij[gezien - 1] = true;
                    geld = geld - p;
                }
            }
        }

        static void Fase3()
        {
            Console.WriteLine("----- EINDE -----");
            for (int i = 0; i < gezien; i++)
            {
                Console.WriteLine("Prijs: " + bedragen[i] + " Gekocht: " + vanMij[i]);
            }
            Console.WriteLine("Gemiddeld betaalde je " + Math.Round(BerekenGemiddelde(vanMij, bedragen), 2) + " euro");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double b = 5000;
            if (startbonus == true) b = b + 2500;
            for (int i = 0; i < moeilijkheidsgraad; i++) b = b - 100;
            return b;
        }

        static int HuisPrijs()
        {
            int s = dobbel.Next(3) + 1;
            int worp = dobbel.Next(1, 7);
            if (worp >= 5)
            {
                Console.WriteLine("Huis met " + s + " slaapkamers en een terras: " + (1450 + s * 120) + " euro");
                return 1450 + s * 120;
            }
            Console.WriteLine("Huis met " + s + " slaapkamers en geen terras: " + (1000 + s * 120) + " euro");
            return 1000 + s * 120;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int totaal = 0, teller = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i] == false) continue;
                totaal += prijzen[i];
                teller++;
            }
            if (teller == 0) return 0;
            return (double)totaal / teller;
        }
    }
}
