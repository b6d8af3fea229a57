namespace Herexamen
{
    internal class Program
    {
        const int AantalHuizen = 20;

        static void Main(string[] args)
        {
            bool[] gekochteHuizen = new bool[AantalHuizen];
            int[] huisPrijzen = new int[AantalHuizen];
            double startBudget = StartVoorbereiding();
            StartTraining(startBudget, gekochteHuizen, huisPrijzen);
            StartAfsluiting(gekochteHuizen, huisPrijzen);
        }

        private static void StartAfsluiting(bool[] gekochteHuizen, int[] huisPrijzen)
        {
            Console.WriteLine("Alle aangeboden huizen:");
            for (int i = 0; i < huisPrijzen.Length; i++)
            {
                string label = gekochteHuizen[i] ? "gekocht" : "niet gekocht";
                Console.WriteLine($"Huis {i + 1}: {huisPrijzen[i]} euro ({label})");
            }
            Console.WriteLine($"Gemiddelde prijs: {BerekenGemiddelde(gekochteHuizen, huisPrijzen):F2} euro");
        }

        private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double totalePrijs = 0;
            int aantalGekocht = 0;
            for (int i = 0; i < gekocht.Length; i++)
            {
                if (gekocht[i]) { totalePrijs += prijzen[i]; aantalGekocht++; }
            }
            return aantalGekocht == 0 ? 0 : totalePrijs / aantalGekocht;
        }

        private static void StartTraining(double budget, bool[] gekochteHuizen, int[] huisPrijzen)
        {
            for (int i = 0; i < AantalHuizen && budget > 0; i++)
            {
                Console.WriteLine($"Huidig budget: {budget} euro");
                huisPrijzen[i] = HuisPrijs();
                Console.Write("Wil je dit huis kopen? (j/n) ");
                if (Console.ReadLine()?.ToLower() == "j") { budget -= huisPrijzen[i]; gekochteHuizen[i] = true; }
            }
        }

        private static int HuisPrijs()
        {
            Random generator = new Random();
            int aantalSlaapkamers = generator.Next(1, 4);
            bool heeftTerras = generator.Next(3) == 0;
            int totalePrijs = 1000 + aantalSlaapkamers * 120 + (heeftTerras ? 450 : 0);
            string terrasTekst = heeftTerras ? "een terras" : "geen terras";
            Console.WriteLine($"Huis met {aantalSlaapkamers} slaapkamers en {terrasTekst}: {totalePrijs} euro");
            return totalePrijs;
        }

        private static double StartVoorbereiding()
        {
            Console.Write("Kies een moeilijkheidsgraad (1-9): ");
            int moeilijkheidsgraad = int.Parse(Console.ReadLine());
            Console.Write("Is er een startbonus? (j/n) ");
            return BudgetGenerator(moeilijkheidsgraad, Console.ReadLine()?.ToLower() == "j");
        }

        private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double budget = startbonus ? 5000 + 2500 : 5000;
            return budget - moeilijkheidsgraad * 100;
        }
    }
}
