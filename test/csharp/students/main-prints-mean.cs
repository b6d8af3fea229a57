namespace Oefening
{
    class Program
    {
        static void Main()
        {
            int graad;
            bool bonus;
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];

            StelVragen(out graad, out bonus);
            double budget = BudgetGenerator(graad, bonus);
            KoopHuizen(budget, prijzen, gekocht);
            ToonLijst(prijzen, gekocht);
            double gemiddelde = BerekenGemiddelde(gekocht, prijzen);
            Console.WriteLine($"De gekochte huizen kostten gemiddeld {gemiddelde} euro.");
            Console.WriteLine("Druk op enter om te stoppen.");
            Console.ReadLine();
        }

        #region fasen
        static void StelVragen(out int graad, out bool bonus)
        {
            Console.Write("Geef een moeilijkheidsgraad tussen 1 en 9 >> ");
            int.TryParse(Console.ReadLine(), out graad);
            Console.Write("Start je met een bonus (j/n) >> ");
            bonus = char.Parse(Console.ReadLine()) == 'j' ? true : false;
        }

        static void KoopHuizen(double budget, int[] prijzen, bool[] gekocht)
        {
            int ronde = 1;
            do
            {
                Console.WriteLine($"Huis {ronde} van 20. Je budget is {budget} euro.");
                int vraagprijs = HuisPrijs();
                Console.Write($"Koop je dit voor {vraagprijs} euro (j/n) >> ");
                char keuze = char.Parse(Console.ReadLine());
                prijzen[ronde - 1] = vraagprijs;
                if (keuze == 'j')
                {
                    gekocht[ronde - 1] = true;
                    budget -= vraagprijs;
                    Console.WriteLine($"Nieuw budget: {budget} euro.");
                }
                ronde++;
            } while (!(ronde > 20 || budget <= 0));
        }

        static void ToonLijst(int[] prijzen, bool[] gekocht)
        {
            int plaats = 0;
            foreach (int prijs in prijzen)
            {
                if (prijs == 0) break;
                Console.Write($"{prijs} euro: ");
                if (!gekocht[plaats++]) Console.Write("NIET ");
                Console.WriteLine("aangekocht");
            }
        }
        #endregion

        #region berekeningen
        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double start = 5000;
            start += startbonus ? 2500 : 0;
            start -= 100 * moeilijkheidsgraad;
            return start;
        }

        static int HuisPrijs()
        {
            bool heeftTerras = new Random().Next(1, 4) == 2;
            int aantalKamers = new Random().Next(1, 4);
            int totaal = 1000;
            for (int k = 1; k <= aantalKamers; k++) totaal += 120;
            if (heeftTerras) totaal += 450;
            Console.WriteLine("Huis met {0} slaapkamers en {1}: {2} euro", aantalKamers, heeftTerras ? "een terras" : "geen terras", totaal);
            return totaal;
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int som = 0, deler = 0;
            for (int i = 0; i < gekocht.Length; i++)
                if (gekocht[i]) { som += prijzen[i]; deler++; }
            return Convert.ToDouble(som) / Convert.ToDouble(deler);
        }
        #endregion
    }
}
