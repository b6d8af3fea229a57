namespace HuizenApp
{
    internal class Program
    {
        // hier begint het programma
        static void Main(string[] args)
        {
            List<int> prijsLijst = new List<int>();
            List<bool> koopLijst = new List<bool>();
            double mijnBudget = VraagGegevens();
            DoeTraining(mijnBudget, prijsLijst, koopLijst);
            ToonAlles(prijsLijst, koopLijst);
        }

        // vraagt alles aan de gebruiker
        static double VraagGegevens()
        {
            Console.WriteLine("Welkom! Welke moeilijkheidsgraad kies je?");
            int keuze = int.Parse(Console.ReadLine());
            Console.WriteLine("Oke! Wil je ook een startbonus? (j/n)");
            return BudgetGenerator(keuze, Console.ReadLine() == "j");
        }

        // rekent het budget uit
        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            int extra = startbonus ? 2500 : 0;
            return 5000 + extra - (100 * moeilijkheidsgraad);
        }

        // maakt een huis
        static int HuisPrijs()
        {
            Random random = new Random();
            int slaapkamers = random.Next(1, 3);
            bool terras = random.Next(0, 3) == 0;
            int prijs = 1000 + (slaapkamers * 120);
            if (terras)
            {
                prijs = prijs + 450;
                Console.WriteLine($"Huis met {slaapkamers} slaapkamers en een terras: {prijs} euro");
            }
            else
            {
                Console.WriteLine($"Huis met {slaapkamers} slaapkamers en geen terras: {prijs} euro");
            }
            return prijs;
        }

        // de training zelf
        static void DoeTraining(double mijnBudget, List<int> prijsLijst, List<bool> koopLijst)
        {
            while (prijsLijst.Count < 20 && mijnBudget > 0)
            {
                Console.WriteLine($"Je hebt nu {mijnBudget} euro.");
                int prijs = HuisPrijs();
                prijsLijst.Add(prijs);
                Console.WriteLine("Wil je dit huis? (j/n)");
                if (Console.ReadLine() == "j") { koopLijst.Add(true); mijnBudget -= prijs; }
                else { koopLijst.Add(false); }
            }
        }

        // het einde
        static void ToonAlles(List<int> prijsLijst, List<bool> koopLijst)
        {
            for (int i = 0; i < prijsLijst.Count; i++)
                Console.WriteLine($"Huis {i + 1} kostte {prijsLijst[i]} euro en is {(koopLijst[i] ? "wel" : "niet")} gekocht.");
            Console.WriteLine($"Je gemiddelde is {BerekenGemiddelde(koopLijst.ToArray(), prijsLijst.ToArray())} euro.");
        }

        // gemiddelde
        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double totaal = 0;
            for (int i = 0; i < prijzen.Length; i++) if (gekocht[i]) totaal += prijzen[i];
            return totaal / gekocht.Where(x => x == true).Count();
        }
    }
}
