namespace TrainingMakelaar
{
    internal class Program
    {
        static void Main(string[] args)
        {
            bool[] gekocht = new bool[20];
            int[] prijzen = new int[20];

            Titel("Voorbereiding");
            double budget = Voorbereiding();
            Titel("Training");
            int aantal = Training(budget, gekocht, prijzen);
            Titel("Afsluiting");
            Afsluiting(aantal, gekocht, prijzen);
        }

        static void Titel(string tekst)
        {
            Console.WriteLine(new string('*', 30));
            Console.WriteLine("* " + tekst.ToUpper());
            Console.WriteLine(new string('*', 30));
        }

        static double Voorbereiding()
        {
            Console.Write("Moeilijkheidsgraad [1-9] > ");
            int graad = int.Parse(Console.ReadLine());
            Console.Write("Startbonus [j/n] > ");
            bool bonus = Console.ReadLine()[0] == 'j';
            return BerekenBudget(graad, bonus);
        }

        static double BerekenBudget(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = 5000 - moeilijkheidsgraad * 100;
            if (startbonus) budget += 2500;
            return budget;
        }

        static int HuisPrijs()
        {
            Random rng = new Random();
            int kamers = rng.Next(1, 4);
            int prijs = 0;
            switch (kamers)
            {
                case 1: prijs = 1120; break;
                case 2: prijs = 1240; break;
                case 3: prijs = 1360; break;
            }
            bool terras = rng.Next(1, 4) == 3;
            if (terras) prijs += 450;
            Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
            return prijs;
        }

        static int Training(double budget, bool[] gekocht, int[] prijzen)
        {
            int i = 0;
            while (i < 20 && budget > 0)
            {
                Console.WriteLine($"Nog te besteden: {budget:N0} euro");
                prijzen[i] = HuisPrijs();
                Console.Write("Kopen [j/n] > ");
                if (Console.ReadLine()[0] == 'j')
                    gekocht[i] = true;
                    budget -= prijzen[i];
                i++;
            }
            return i;
        }

        static void Afsluiting(int aantal, bool[] gekocht, int[] prijzen)
        {
            for (int i = 0; i < aantal; i++)
            {
                Console.WriteLine($"Aanbod {i + 1}: {prijzen[i]} euro{(gekocht[i] ? " <-- van jou" : "")}");
            }
            Console.WriteLine($"Gemiddeld gaf je {BerekenGemiddelde(gekocht, prijzen):N2} euro uit");
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            int teller = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    som = prijzen[i];
                    teller++;
                }
            }
            return som / teller;
        }
    }
}
