namespace Vastgoed
{
    internal class Bank
    {
        public static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double krediet = 5000 - moeilijkheidsgraad * 100;
            if (startbonus) krediet += 2500;
            return krediet;
        }

        public static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            var betaald = new List<double>();
            for (int i = 0; i < gekocht.Length; i++) if (gekocht[i]) betaald.Add(prijzen[i]);
            return betaald.Sum() / betaald.Count;
        }
    }
}
