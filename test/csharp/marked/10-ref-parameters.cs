namespace Immo
{
    internal class Program
    {
        static void Main(string[] args)
        {
            double budget = 0;
            int teller = 0;
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            Setup(ref budget);
            Oefenen(ref budget, ref teller, prijzen, gekocht);
            Resultaat(teller, prijzen, gekocht);
        }

        public static void Setup(ref double budget)
        {
            Console.WriteLine("Voer de moeilijkheidsgraad in:");
            int g = Int32.Parse(Console.ReadLine());
            Console.WriteLine("Startbonus? (j/n)");
            string b = Console.ReadLine();
            budget = BudgetGenerator(g, b.Equals("j"));
        }

        public static void Oefenen(ref double budget, ref int teller, int[] prijzen, bool[] gekocht)
        {
            while (budget > 0 && teller < 20)
            {
                Console.WriteLine($"Resterend budget: €{budget}");
                HuisPrijs();
                Console.WriteLine("Kopen? (j/n)");
                string antwoord = Console.ReadLine();
                prijzen[teller] = HuisPrijs();
                if (antwoord == "j")
                {
                    gekocht[teller] = true;
                    budget -= prijzen[teller];
                }
                teller++;
            }
        }

        public static void Resultaat(int teller, int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < teller; i++)
            {
                Console.WriteLine($"Woning {i + 1} (€{prijzen[i]}) werd {(gekocht[i] ? "wel" : "niet")} gekocht");
            }
            Console.WriteLine($"Gemiddelde aankoopprijs: €{BerekenGemiddelde(gekocht, prijzen)}");
        }

        public static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double resultaat = 5000;
            if (startbonus) resultaat += 2500;
            resultaat += moeilijkheidsgraad * 100;
            return resultaat;
        }

        public static int HuisPrijs()
        {
            Random rand = new Random();
            int kamers = rand.Next(1, 4);
            bool terras = rand.NextDouble() < 1.0 / 3;
            int prijs = 1000 + kamers * 120;
            if (terras) prijs += 450;
            Console.WriteLine($"€{prijs} voor een huis met {kamers} slaapkamers {(terras ? "met" : "zonder")} terras");
            return prijs;
        }

        public static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            int n = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    som += prijzen[i];
                    n++;
                }
            }
            if (n == 0) return 0;
            return som / n;
        }
    }
}
