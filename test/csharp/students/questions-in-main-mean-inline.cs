namespace Eindopdracht
{
    internal class Program
    {
        static Random willekeurig = new Random();

        static void Main(string[] args)
        {
            int[] woningen = new int[20];
            bool[] eigendom = new bool[20];

            Console.Write("Voer een moeilijkheidsgraad in: ");
            int graad = int.Parse(Console.ReadLine());
            Console.Write("Wil je de startbonus (j/n): ");
            string bonus = Console.ReadLine();

            double vermogen = Voorbereiding(graad, bonus);
            int bekeken = Training(vermogen, woningen, eigendom);
            Afsluiting(bekeken, woningen, eigendom);
        }

        static double Voorbereiding(int graad, string bonus)
        {
            return BudgetGenerator(graad, bonus == "j");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double vermogen = 5000 - 100 * moeilijkheidsgraad;
            if (startbonus == false) return vermogen;
            return vermogen + 2500;
        }

        static int Training(double vermogen, int[] woningen, bool[] eigendom)
        {
            int bekeken = 0;
            bool doorgaan = true;
            while (doorgaan)
            {
                Console.WriteLine($"Je budget is nu {vermogen} euro");
                woningen[bekeken] = HuisPrijs();
                Console.Write("Wil je de woning kopen (j/n): ");
                eigendom[bekeken] = Console.ReadLine() == "j";
                if (eigendom[bekeken]) vermogen -= woningen[bekeken];
                bekeken++;
                doorgaan = bekeken < 20 && vermogen > 0;
            }
            return bekeken;
        }

        static int HuisPrijs()
        {
            int kamers = willekeurig.Next(1, 4);
            bool terras = willekeurig.Next(99) < 33;
            int koopsom = 1000 + kamers * 120 + (terras ? 450 : 0);
            Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {koopsom} euro");
            return koopsom;
        }

        static void Afsluiting(int bekeken, int[] woningen, bool[] eigendom)
        {
            double som = 0;
            int aantal = 0;
            for (int w = 0; w < bekeken; w++)
            {
                Console.Write($"Woning {w + 1}: {woningen[w]} euro");
                if (eigendom[w])
                {
                    Console.Write(" (gekocht)");
                    som += woningen[w];
                    aantal++;
                }
                Console.WriteLine();
            }
            Console.WriteLine($"De gemiddelde prijs is {som / aantal} euro");
        }
    }
}
