namespace Vastgoed
{
    internal class Markt
    {
        private static Random _rnd = new Random();

        public static int HuisPrijs()
        {
            int kamers = _rnd.Next(1, 4);
            bool terras = _rnd.Next(1, 4) == 1;
            int prijs = 1000 + kamers * 120;
            Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
            if (terras)
            {
                prijs += 450;
            }
            return prijs;
        }
    }
}
