namespace Vastgoed
{
    internal class Program
    {
        static void Main(string[] args)
        {
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];
            double krediet = Intake();
            int bezoeken = Bezichtigen(krediet, prijzen, gekocht);
            Evaluatie(bezoeken, prijzen, gekocht);
        }

        static double Intake()
        {
            Console.Write("Moeilijkheidsgraad -> ");
            int graad = int.Parse(Console.ReadLine());
            Console.Write("Startbonus (j/n) -> ");
            return Bank.BudgetGenerator(graad, Console.ReadLine() == "j");
        }

        static int Bezichtigen(double krediet, int[] prijzen, bool[] gekocht)
        {
            int b;
            for (b = 0; b < 20; b++)
            {
                if (krediet <= 0) break;
                Console.WriteLine($"Budget: {krediet} euro");
                prijzen[b] = Markt.HuisPrijs();
                Console.Write("Kopen (j/n) -> ");
                gekocht[b] = Console.ReadLine() == "j";
                if (gekocht[b]) krediet -= prijzen[b];
            }
            return b;
        }

        static void Evaluatie(int bezoeken, int[] prijzen, bool[] gekocht)
        {
            for (int b = 0; b < bezoeken; b++)
                Console.WriteLine($"Bezoek {b + 1}: {prijzen[b]} euro, gekocht: {(gekocht[b] ? "ja" : "nee")}");
            Console.WriteLine($"Gemiddelde: {Bank.BerekenGemiddelde(gekocht, prijzen)} euro");
        }
    }
}
