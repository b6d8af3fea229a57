namespace Makelaar
{
    internal class Program
    {
        static void Main(string[] args)
        {
            List<int> prijzen = new List<int>();
            List<bool> gekocht = new List<bool>();
            double budget = Start();
            Spel(budget, prijzen, gekocht);
            Einde(prijzen, gekocht);
        }

        static double Start()
        {
            Console.WriteLine("*** Welkom bij de makelaarstraining ***");
            Console.WriteLine("Kies een niveau van 1 tot 9");
            int niveau = int.Parse(Console.ReadLine());
            Console.WriteLine("Krijg je een bonus? j of n");
            char c = char.Parse(Console.ReadLine());
            return BudgetGenerator(niveau, c == 'j');
        }

        static void Spel(double budget, List<int> prijzen, List<bool> gekocht)
        {
            do
            {
                Console.WriteLine($"Je hebt nog {budget} euro.");
                int p = HuisPrijs();
                prijzen.Add(p);
                Console.WriteLine("Koop je dit? j of n");
                char c = char.Parse(Console.ReadLine());
                if (c == 'j')
                {
                    budget -= p;
                    gekocht.Add(true);
                }
                else
                {
                    gekocht.Add(false);
                }
            } while (budget > 0 && prijzen.Count <= 20);
        }

        static void Einde(List<int> prijzen, List<bool> gekocht)
        {
            Console.WriteLine("Deze huizen heb je gezien:");
            for (int i = 0; i < prijzen.Count; i++)
            {
                string kruisje = gekocht[i] ? "[X]" : "[ ]";
                Console.WriteLine($"{kruisje} {prijzen[i]} euro");
            }
            double gem = BerekenGemiddelde(gekocht, prijzen);
            Console.WriteLine($"Je betaalde gemiddeld {gem:F2} euro per huis.");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = false)
        {
            double b = 5000 - 100 * moeilijkheidsgraad;
            if (startbonus) b += 2500;
            return b;
        }

        static int HuisPrijs()
        {
            Random random = new Random();
            int k = random.Next(3) + 1;
            int prijs = 1000 + k * 120;
            string t = "zonder terras";
            if (random.Next(3) == 2)
            {
                t = "met terras";
                prijs += 450;
            }
            Console.WriteLine($"Te koop: woning met {k} slaapkamer(s), {t}, voor {prijs} euro");
            return prijs;
        }

        static double BerekenGemiddelde(List<bool> gekocht, List<int> prijzen)
        {
            double som = 0, n = 0;
            for (int i = 0; i < gekocht.Count; i++)
            {
                if (gekocht[i]) { som += prijzen[i]; n++; }
            }
            return som / n;
        }
    }
}
