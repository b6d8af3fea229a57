namespace Opgave3
{
    class Program
    {
        static Random r = new Random();

        static void Main(string[] args)
        {
            var bedragen = new List<int>();
            var antwoorden = new List<bool>();
            double budget = FaseVoorbereiding();
            FaseTraining(budget, bedragen, antwoorden);
            FaseAfsluiting(bedragen, antwoorden);
        }

        static double FaseVoorbereiding()
        {
            Console.WriteLine("*** VOORBEREIDING ***");
            Console.Write("Moeilijkheidsgraad: ");
            string graad = Console.ReadLine();
            Console.Write("Startbonus: ");
            string bonus = Console.ReadLine();
            return BudgetGenerator(int.Parse(graad), bonus == "j" || bonus == "J");
        }

        static void FaseTraining(double budget, List<int> bedragen, List<bool> antwoorden)
        {
            Console.WriteLine("*** TRAINING ***");
            int huisNummer = 1;
            while (budget > 0 && huisNummer < 20)
            {
                Console.WriteLine($"Resterend budget: {budget} euro");
                int bedrag = HuisPrijs();
                Console.Write("Kopen: ");
                string a = Console.ReadLine();
                bool ja = a == "j" || a == "J";
                bedragen.Add(bedrag);
                antwoorden.Add(ja);
                if (ja) budget -= bedrag;
                huisNummer++;
            }
        }

        static void FaseAfsluiting(List<int> bedragen, List<bool> antwoorden)
        {
            Console.WriteLine("*** AFSLUITING ***");
            int i = 0;
            foreach (int bedrag in bedragen)
                Console.WriteLine(bedrag + " euro\t" + (antwoorden[i++] ? "[gekocht]" : "[niet gekocht]"));
            Console.WriteLine("Gemiddelde: " + BerekenGemiddelde(antwoorden.ToArray(), bedragen.ToArray()));
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            return (startbonus ? 2500 : 0) + 5000 - moeilijkheidsgraad * 100;
        }

        static int HuisPrijs()
        {
            int kamers = r.Next(1, 4);
            int terrassen = r.Next(0, 3) / 2;
            int bedrag = 1000 + kamers * 120 + terrassen * 450;
            Console.WriteLine($"Huis met {kamers} slaapkamers en {(terrassen == 0 ? "geen" : "een")} terras: {bedrag} euro");
            return bedrag;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            if (!gekocht.Contains(true)) return 0;
            return prijzen.Where((bedrag, i) => gekocht[i]).Average();
        }
    }
}
