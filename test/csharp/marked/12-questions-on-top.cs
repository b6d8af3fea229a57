Console.WriteLine("HUIZEN KOPEN");
Console.Write("Geef moeilijkheidsgraad: ");
int graad = int.Parse(Console.ReadLine());
Console.Write("Startbonus (j/n): ");
string bonus = Console.ReadLine();

int[] prijzen = new int[20];
bool[] gekocht = new bool[20];
double budget = Voorbereiding(graad, bonus);
int aantal = Training(budget, prijzen, gekocht);
Afsluiting(aantal, prijzen, gekocht);

static double Voorbereiding(int graad, string bonus)
{
    bool heeftBonus = bonus == "j";
    return BudgetGenerator(graad, heeftBonus);
}

static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    double budget = 5000 - (moeilijkheidsgraad * 100);
    return startbonus ? budget + 2500 : budget;
}

static int HuisPrijs()
{
    Random r = new();
    int kamers = r.Next(1, 4);
    int prijs = 1000 + kamers * 120;
    string terras = "geen";
    if (kamers == 3)
    {
        terras = "een";
        prijs += 450;
    }
    Console.WriteLine($"Huis met {kamers} slaapkamers en {terras} terras: {prijs} euro");
    return prijs;
}

static int Training(double budget, int[] prijzen, bool[] gekocht)
{
    int i = 0;
    Console.WriteLine($"Je begint met een budget van {budget} euro");
    while (i < 20 && budget > 0)
    {
        prijzen[i] = HuisPrijs();
        Console.Write("Kopen (j/n): ");
        if (Console.ReadLine() == "j")
        {
            gekocht[i] = true;
            budget -= prijzen[i];
        }
        i++;
    }
    return i;
}

static void Afsluiting(int aantal, int[] prijzen, bool[] gekocht)
{
    Console.WriteLine("Gekocht:");
    for (int i = 0; i < aantal; i++)
        if (gekocht[i]) Console.WriteLine($" - {prijzen[i]} euro");
    Console.WriteLine("Niet gekocht:");
    for (int i = 0; i < aantal; i++)
        if (!gekocht[i]) Console.WriteLine($" - {prijzen[i]} euro");
    Console.WriteLine($"Gemiddelde: {BerekenGemiddelde(gekocht, prijzen)}");
}

static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double som = 0;
    int teller = 0;
    for (int i = 0; i < gekocht.Length; i++)
    {
        if (gekocht[i]) { som += prijzen[i]; teller++; }
    }
    return som / teller;
}
