using Training.Hulp;
using static Training.Hulp.Rekenwerk;

namespace Training
{
    internal class Program
    {
        static void Main(string[] args)
        {
            var prijzen = new int[20];
            var gekocht = new bool[20];
            var budget = VoerVoorbereidingUit();
            VoerTrainingUit(budget, prijzen, gekocht, out int getoond);
            VoerAfsluitingUit(prijzen, gekocht, getoond);
        }

        static double VoerVoorbereidingUit()
        {
            int graad = Invoer.Getal("Moeilijkheidsgraad: ", 1, 9);
            bool bonus = Invoer.JaNee("Startbonus");
            return BudgetGenerator(graad, bonus);
        }

        static void VoerTrainingUit(double budget, int[] prijzen, bool[] gekocht, out int getoond)
        {
            for (getoond = 0; getoond < prijzen.Length && budget > 0; getoond++)
            {
                Console.WriteLine($"[Budget {budget:F2}]");
                int prijs = HuisPrijs();
                prijzen[getoond] = prijs;
                gekocht[getoond] = prijs <= budget && Invoer.JaNee("Kopen");
                if (gekocht[getoond]) budget -= prijs;
                else if (prijs > budget) Console.WriteLine("Te duur.");
            }
        }

        static void VoerAfsluitingUit(int[] prijzen, bool[] gekocht, int getoond)
        {
            Console.WriteLine($"Je zag {getoond} huizen (X = gekocht):");
            for (int i = 0; i < getoond; i++)
                Console.WriteLine($"[{(gekocht[i] ? 'X' : ' ')}] {i + 1,2}. {prijzen[i]} euro");
            Console.WriteLine($"Gemiddelde van de gekochte huizen: {BerekenGemiddelde(gekocht, prijzen):F2}");
        }
    }
}
