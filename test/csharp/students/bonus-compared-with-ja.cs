namespace Examen1
{
    internal class Program
    {
        static Random rnd = new Random();
        static void Main(string[] args)
        {
            bool[] koop = new bool[20];
            int[] prijs = new int[20];
            double budget = Setup();
            int huizen = Training(budget, koop, prijs);
            Einde(huizen, koop, prijs);
        }
        static double Setup()
        {
            Console.WriteLine("Wat is de moeilijkheidsgraad?");
            int graad = int.Parse(Console.ReadLine());
            Console.WriteLine("Is er een startbonus? (j/n)");
            bool bonus = false;
            if (Console.ReadLine().ToLower() == "ja") bonus = true;
            return BudgetGenerator(graad, bonus);
        }
        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            if (startbonus) return 7500 - moeilijkheidsgraad * 100;
            else return 5000 - moeilijkheidsgraad * 100;
        }
        static int Training(double budget, bool[] koop, int[] prijs)
        {
            int t = 0;
            while (t < 20 && budget > 0)
            {
                Console.WriteLine("Je budget: " + budget);
                prijs[t] = HuisPrijs();
                Console.WriteLine("Wil je het kopen? (j/n)");
                if (Console.ReadLine().ToLower() == "j") { koop[t] = true; budget -= prijs[t]; }
                t++;
            }
            return t;
        }
        static int HuisPrijs()
        {
            int sk = rnd.Next(1, 4), extra = 0;
            string woord = "geen";
            if (rnd.Next(3) == 2) { woord = "een"; extra = 450; }
            int totaal = 1000 + sk * 120 + extra;
            Console.WriteLine($"Huis met {sk} slaapkamers en {woord} terras: {totaal} euro");
            return totaal;
        }
        static void Einde(int huizen, bool[] koop, int[] prijs)
        {
            for (int t = 0; t < huizen; t++)
                Console.WriteLine($"{prijs[t]} euro - gekocht: {koop[t]}");
            Console.WriteLine($"Gemiddelde prijs: {BerekenGemiddelde(koop, prijs)}");
        }
        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double a = 0, b = 0;
            for (int t = 0; t < gekocht.Length; t++) if (gekocht[t]) { a += prijzen[t]; b++; }
            return a / b;
        }
    }
}
