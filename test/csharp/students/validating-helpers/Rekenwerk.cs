namespace Training.Hulp
{
    public static class Rekenwerk
    {
        private enum Terras { Geen = 0, Een = 450 }

        public static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            if (moeilijkheidsgraad is < 1 or > 9) throw new ArgumentOutOfRangeException(nameof(moeilijkheidsgraad));
            return 5_000 + (startbonus ? 2_500 : 0) - moeilijkheidsgraad * 100;
        }

        public static int HuisPrijs()
        {
            int slaapkamers = Random.Shared.GetItems(new[] { 1, 2, 3 }, 1)[0];
            Terras terras = Random.Shared.Next(300) < 100 ? Terras.Een : Terras.Geen;
            int prijs = 1_000 + slaapkamers * 120 + (int)terras;
            Console.WriteLine($"Huis met {slaapkamers} slaapkamers en {terras.ToString().ToLower()} terras: {prijs} euro");
            return prijs;
        }

        public static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            if (gekocht.Length != prijzen.Length) throw new ArgumentException("Arrays moeten even lang zijn");
            decimal som = 0;
            int n = 0;
            for (int i = 0; i < gekocht.Length; i++)
                if (gekocht[i]) { som += prijzen[i]; n++; }
            return n == 0 ? 0 : (double)(som / n);
        }
    }
}
