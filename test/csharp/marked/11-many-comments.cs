using System;

namespace Examen
{
    internal class Program
    {
        static Random rnd = new Random();

        static void Main(string[] args)
        {
            // variabelen
            int[] prijzen = new int[20];
            bool[] gekocht = new bool[20];

            // de 3 fasen
            double budget = FaseVoorbereiding();
            int aantalHuizen = FaseTraining(budget, prijzen, gekocht);
            FaseAfsluiting(aantalHuizen, prijzen, gekocht);
        }

        /// <summary>
        /// vraagt de gegevens aan de gebruiker
        /// </summary>
        static double FaseVoorbereiding()
        {
            Console.WriteLine("Welke moeilijkheidsgraad wil je (1-9)?");
            int graad = int.Parse(Console.ReadLine());
            Console.WriteLine("Wil je een startbonus (j/n)?");
            bool bonus = Console.ReadLine() == "j";
            return BudgetGenerator(graad, bonus);
        }

        // budget berekenen
        static double BudgetGenerator(int moeilijkheidsgraad, bool startbonus = true)
        {
            double budget = 5000; // basis
            if (startbonus) budget += 2500; // bonus erbij
            return budget - 100 * moeilijkheidsgraad;
        }

        // random huis maken
        static int HuisPrijs()
        {
            int kamers = rnd.Next(1, 4); // 1 2 of 3
            int getal = rnd.Next(1, 4);
            int prijs = 1000 + kamers * 120;
            if (getal == 2)
            {
                Console.WriteLine($"Huis met {kamers} slaapkamers en een terras: {prijs + 450} euro");
                return prijs + 450;
            }
            Console.WriteLine($"Huis met {kamers} slaapkamers en geen terras: {prijs} euro");
            return prijs;
        }

        static int FaseTraining(double budget, int[] prijzen, bool[] gekocht)
        {
            int index = 0;
            // blijven herhalen
            while (budget > 0 && index <= 20)
            {
                Console.WriteLine($"Jouw budget: {budget} euro");
                int prijs = HuisPrijs();
                Console.WriteLine("Wil je het kopen (j/n)?");
                string antwoord = Console.ReadLine();
                prijzen[index] = prijs; // opslaan
                if (antwoord == "j")
                {
                    budget -= prijs;
                    gekocht[index] = true;
                }
                index++;
            }
            return index;
        }

        static void FaseAfsluiting(int aantal, int[] prijzen, bool[] gekocht)
        {
            // alles tonen
            for (int i = 0; i < aantal; i++)
            {
                if (gekocht[i]) Console.WriteLine($"{i + 1}. {prijzen[i]} euro GEKOCHT");
                else Console.WriteLine($"{i + 1}. {prijzen[i]} euro");
            }
            Console.WriteLine($"De gemiddelde prijs is {BerekenGemiddelde(gekocht, prijzen)} euro");
        }

        // som delen door aantal
        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double som = 0;
            int aantal = 0;
            foreach (int prijs in prijzen)
            {
                if (prijs > 0)
                {
                    som += prijs;
                    aantal++;
                }
            }
            return som / aantal;
        }
    }
}
