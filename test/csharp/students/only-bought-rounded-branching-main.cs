namespace KoopSpel
{
    class Program
    {
        static Random kans = new Random();

        static void Main(string[] args)
        {
            int[] tarief = new int[20];
            bool[] binnen = new bool[20];
            double spaarpot = Opwarmen();
            if (spaarpot > 0)
            {
                Shoppen(spaarpot, tarief, binnen);
            }
            Kassa(tarief, binnen);
        }

        static double Opwarmen()
        {
            Console.WriteLine("Hey! Hoe moeilijk mag het zijn (1-9)?");
            int hoe = int.Parse(Console.ReadLine());
            Console.WriteLine("Zin in een bonus? j/n");
            return BudgetGenerator(hoe, Console.ReadLine() == "j");
        }

        static void Shoppen(double spaarpot, int[] tarief, bool[] binnen)
        {
            int beurt = 0;
            do
            {
                Console.WriteLine("In je spaarpot: " + spaarpot + " euro");
                tarief[beurt] = HuisPrijs();
                Console.WriteLine("Hebben? j/n");
                if (Console.ReadLine() == "j") { binnen[beurt] = true; spaarpot -= tarief[beurt]; }
                beurt++;
            } while (beurt < 20 && spaarpot > 0);
        }

        static void Kassa(int[] tarief, bool[] binnen)
        {
            Console.WriteLine("Dit heb je gekocht:");
            for (int beurt = 0; beurt < 20; beurt++)
                if (binnen[beurt]) Console.WriteLine("Huis " + (beurt + 1) + " voor " + tarief[beurt] + " euro");
            Console.WriteLine("Dat is gemiddeld " + BerekenGemiddelde(binnen, tarief) + " euro!");
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double pot = 5000 - moeilijkheidsgraad * 100;
            if (startbonus) pot += 2500;
            return pot;
        }

        static int HuisPrijs()
        {
            int bed = kans.Next(1, 4);
            int zon = kans.Next(1, 4);
            int euro = 1000 + bed * 120 + (zon == 2 ? 450 : 0);
            Console.WriteLine("Huis met " + bed + " slaapkamers en " + (zon == 2 ? "een" : "geen") + " terras: " + euro + " euro");
            return euro;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double bijeen = 0;
            int stuks = 0;
            for (int i = 0; i < gekocht.Length; i++) if (gekocht[i]) { bijeen += prijzen[i]; stuks++; }
            return Math.Round(bijeen / stuks, 1);
        }
    }
}
