using System;

namespace HuizenKopenExamen
{
    internal class Program
    {
        static Random randomGenerator = new Random();

        static void Main(string[] args)
        {
            int[] prijzenVanHuizen = new int[20];
            bool[] isHuisGekocht = new bool[20];
            double startBudget = StartVoorbereiding();
            int aantalAangeboden = StartTraining(startBudget, prijzenVanHuizen, isHuisGekocht);
            if (aantalAangeboden > 0)
            {
                StartAfsluiting(aantalAangeboden, prijzenVanHuizen, isHuisGekocht);
            }
        }

        static double StartVoorbereiding()
        {
            Console.WriteLine("Gelieve een moeilijkheidsgraad in te geven (1-9):");
            int gekozenGraad = int.Parse(Console.ReadLine());
            Console.WriteLine("Wenst u een startbonus? (j/n)");
            bool wilBonus = Console.ReadLine() == "j";
            return BudgetGenerator(gekozenGraad, wilBonus);
        }

        static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double berekendBudget = 5000;
            if (startbonus)
            {
                berekendBudget += 2500;
            }
            berekendBudget -= moeilijkheidsgraad * 100;
            return berekendBudget;
        }

        static int HuisPrijs()
        {
            int aantalSlaapkamers = randomGenerator.Next(1, 4);
            bool heeftTerras = randomGenerator.Next(0, 3) == 1;
            int totalePrijs = 1000 + aantalSlaapkamers * 120;
            string terrasTekst = "geen terras";
            if (heeftTerras)
            {
                totalePrijs += 450;
                terrasTekst = "een terras";
            }
            Console.WriteLine($"Huis met {aantalSlaapkamers} slaapkamers en {terrasTekst}: {totalePrijs} euro");
            return totalePrijs;
        }

        static int StartTraining(double huidigBudget, int[] prijzenVanHuizen, bool[] isHuisGekocht)
        {
            int huisNummer = 0;
            int prijsVanHuis = HuisPrijs();
            while (huidigBudget > 0 && huisNummer < 20)
            {
                Console.WriteLine($"Uw huidig budget is {huidigBudget} euro.");
                Console.WriteLine("Wenst u het huis te kopen? (j/n)");
                prijzenVanHuizen[huisNummer] = prijsVanHuis;
                if (Console.ReadLine() == "j")
                {
                    huidigBudget -= prijsVanHuis;
                    isHuisGekocht[huisNummer] = true;
                }
                huisNummer++;
            }
            return huisNummer;
        }

        static void StartAfsluiting(int aantalAangeboden, int[] prijzenVanHuizen, bool[] isHuisGekocht)
        {
            for (int i = 0; i < aantalAangeboden; i++)
            {
                string toestand = isHuisGekocht[i] ? "aangekocht" : "niet aangekocht";
                Console.WriteLine($"Huis nummer {i + 1} van {prijzenVanHuizen[i]} euro is {toestand}.");
            }
            Console.WriteLine($"De gemiddelde prijs bedraagt {BerekenGemiddelde(isHuisGekocht, prijzenVanHuizen)} euro.");
        }

        static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double somVanPrijzen = 0;
            int aantalGekocht = 0;
            for (int i = 0; i < prijzen.Length; i++)
            {
                if (gekocht[i])
                {
                    somVanPrijzen += prijzen[i];
                }
                aantalGekocht++;
            }
            return somVanPrijzen / aantalGekocht;
        }
    }
}
