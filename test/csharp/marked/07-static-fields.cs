namespace Huizen
{
    internal class Program
    {
        static double budget;
        static int[] prijzen = new int[20];
        static bool[] gekocht = new bool[20];
        static int ronde = 0;
        static Random dobbel = new Random();

        static void Main(string[] args)
        {
            DeVoorbereiding();
            DeTraining();
            DeAfsluiting();
        }

        static void DeVoorbereiding()
        {
            Console.WriteLine("Hoe moeilijk wil je het? (1-9)");
            int moeilijk = int.Parse(Console.ReadLine());
            Console.WriteLine("Met startbonus? (j/n)");
            bool bonus = Console.ReadLine() == "j";
            budget = BudgetGenerator();
        }

        static void DeTraining()
        {
            Console.WriteLine("Uw budget bedraagt {0} euro", budget);
            while (ronde < 20 && budget > 0)
            {
                int prijs = HuisPrijs();
                Console.WriteLine("Wenst u dit huis te kopen? (j/n)");
                string invoer = Console.ReadLine();
                prijzen[ronde] = prijs;
                switch (invoer)
                {
                    case "j":
                        gekocht[ronde] = true;
                        budget -= prijs;
                        Console.WriteLine("Proficiat!");
                        break;
                    case "n":
                        gekocht[ronde] = false;
                        break;
                }
                ronde++;
                Console.WriteLine("Uw budget bedraagt {0} euro", budget);
            }
        }

        static void DeAfsluiting()
        {
            Console.WriteLine("Nr\tPrijs\tGekocht");
            for (int i = 1; i < ronde; i++)
            {
                Console.WriteLine("{0}\t{1}\t{2}", i, prijzen[i], gekocht[i] ? "ja" : "nee");
            }
            Console.WriteLine("Gemiddelde van de gekochte huizen: {0}", BerekenGemiddelde(gekocht, prijzen));
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            int extra = 0;
            if (startbonus) extra = 2500;
            return 5000 + extra - 100 * moeilijkheidsgraad;
        }

        static int HuisPrijs()
        {
            int kamers = dobbel.Next(0, 4);
            int prijs = 1000 + 120 * kamers;
            if (dobbel.Next(1, 4) == 3)
            {
                prijs += 450;
                Console.WriteLine("Huis met {0} slaapkamers en een terras: {1} euro", kamers, prijs);
                return prijs;
            }
            Console.WriteLine("Huis met {0} slaapkamers en geen terras: {1} euro", kamers, prijs);
            return prijs;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double totaal = 0;
            int hoeveel = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (!gekocht[i]) continue;
                totaal += prijzen[i];
                hoeveel++;
            }
            return hoeveel > 0 ? totaal / hoeveel : 0;
        }
    }
}
