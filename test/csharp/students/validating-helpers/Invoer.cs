namespace Training.Hulp
{
    /// <summary>Veilige invoer, uit labo 7.</summary>
    public static class Invoer
    {
        public static int Getal(string vraag, int min, int max)
        {
            int waarde;
            Console.Write(vraag);
            while (!int.TryParse(Console.ReadLine(), out waarde) || waarde < min || waarde > max)
                Console.Write($"Ongeldig. Geef een getal van {min} tot {max}: ");
            return waarde;
        }

        public static bool JaNee(string vraag)
        {
            string tekst;
            do
            {
                Console.Write(vraag + " (j/n): ");
                tekst = (Console.ReadLine() ?? "").Trim().ToLowerInvariant();
            } while (tekst != "j" && tekst != "n");
            return tekst == "j";
        }
    }
}
