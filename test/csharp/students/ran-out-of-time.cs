namespace ExamenC
{
    internal class Program
    {
        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double budget = Voorbereiding();
            Training(budget, prijzen, gekocht);
            Afsluiting(prijzen, gekocht);
        }

        static double Voorbereiding()
        {
            Console.WriteLine("geef moeilijkheid 1-9");
            int getal = int.Parse(Console.ReadLine());
            Console.WriteLine("start bonus? j/n");
            string letter = Console.ReadLine();
            bool ok = false;
            if (letter == "j") { ok = true; }
            return BudgetGenerator(getal, ok);
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = 5000;
            if (startbonus == true) { budget = budget + 2500; }
            budget = budget - moeilijkheidsgraad * 100;
            return budget;
        }

        static int HuisPrijs()
        {
            Random r = new Random();
            int getal1 = r.Next(1, 4);
            int getal2 = r.Next(1, 4);
            int prijs = 1000 + getal1 * 120;
            string t = "geen";
            if (getal2 == 1) { prijs = prijs + 450; t = "een"; }
            Console.WriteLine($"Huis met {getal1} slaapkamers en {t} terras: {prijs} euro");
            return prijs;
        }

        static void Training(double budget, int[] prijzen, bool[] gekocht)
        {
            for (int i = 0; i < 20; i++)
            {
                Console.WriteLine("budget: " + budget);
                prijzen[i] = HuisPrijs();
                Console.WriteLine("kopen? j/n");
                string letter = Console.ReadLine();
                if (letter == "j")
                {
                    gekocht[i] = true;
                }
            }
        }

        static void Afsluiting(int[] prijzen, bool[] gekocht)
        {
            Console.WriteLine("overzicht:");
            //for (int i = 0; i <
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            throw new NotImplementedException();
        }
    }
}
