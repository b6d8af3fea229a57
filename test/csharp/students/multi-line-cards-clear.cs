namespace Proefexamen;

class Program
{
    static Random toeval = new Random();

    static void Main(string[] args)
    {
        //variabelen
        double budget = 0;
        int teller = 0;
        int[] prijsArray = new int[20];
        bool[] koopArray = new bool[20];

        //fases
        DeVoorbereiding(ref budget);
        DeTraining(budget, prijsArray, koopArray, ref teller);
        DeAfsluiting(prijsArray, koopArray, teller);
    }

    static void DeVoorbereiding(ref double budget)
    {
        Console.Clear();
        Console.WriteLine("Welke moeilijkheidsgraad wil je?");
        int moeilijk = Convert.ToInt32(Console.ReadLine());
        Console.WriteLine("Wil je een startbonus? (j/n)");
        bool bonus;
        switch (Console.ReadLine())
        {
            case "j": bonus = true; break;
            default: bonus = false; break;
        }
        budget = BudgetGenerator(moeilijk, bonus);
        Console.WriteLine("Even geduld...");
        Thread.Sleep(1500);
    }

    static void DeTraining(double budget, int[] prijsArray, bool[] koopArray, ref int teller)
    {
        bool stoppen = false;
        while (stoppen == false)
        {
            Console.Clear();
            Console.WriteLine("Huidig budget:");
            Console.WriteLine(budget + " euro");
            prijsArray[teller] = HuisPrijs();
            Console.WriteLine("Wil je dit huis kopen? (j/n)");
            string antwoord = Console.ReadLine();
            if (antwoord == "j")
            {
                budget = budget - prijsArray[teller];
                koopArray[teller] = true;
                Console.WriteLine("Proficiat!");
            }
            Thread.Sleep(800);
            teller = teller + 1;
            if (teller == 20) stoppen = true;
            if (budget <= 0) stoppen = true;
        }
    }

    static void DeAfsluiting(int[] prijsArray, bool[] koopArray, int teller)
    {
        Console.Clear();
        for (int x = 0; x < teller; x++)
        {
            Console.WriteLine("HUIS " + (x + 1));
            Console.WriteLine("   Prijs: " + prijsArray[x] + " euro");
            if (koopArray[x]) Console.WriteLine("   Status: gekocht");
            else Console.WriteLine("   Status: niet gekocht");
            Console.WriteLine();
        }
        Console.WriteLine("De gemiddelde prijs is:");
        Console.WriteLine(BerekenGemiddelde(koopArray, prijsArray));
        Console.WriteLine("Druk op een toets om af te sluiten");
        Console.ReadKey(true);
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    {
        double uitkomst = 5000 - (moeilijkheidsgraad * 100);
        if (startbonus) uitkomst += 2500;
        return uitkomst;
    }

    static int HuisPrijs()
    {
        int kamers = toeval.Next(1, 4);
        int prijs = 0;
        switch (kamers)
        {
            case 1: prijs = 1120; break;
            case 2: prijs = 1240; break;
            case 3: prijs = 1360; break;
        }
        string terras = "geen terras";
        if (toeval.Next(1, 101) <= 34) { terras = "een terras"; prijs += 450; }
        Console.WriteLine("Huis met " + kamers + " slaapkamers en " + terras + ": " + prijs + " euro");
        return prijs;
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double opgeteld = 0;
        double hoeveel = 0;
        for (int x = 0; x <= gekocht.Length - 1; x++)
        {
            if (gekocht[x] == true) { opgeteld = opgeteld + prijzen[x]; hoeveel = hoeveel + 1; }
        }
        return opgeteld / hoeveel;
    }
}
