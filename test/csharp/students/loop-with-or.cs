int[] prijsPerHuis = new int[20];
bool[] verkocht = new bool[20];

double startgeld = Begin();
int hoeveel = Midden(startgeld, prijsPerHuis, verkocht);
Eind(hoeveel, prijsPerHuis, verkocht);

static double Begin()
{
    Console.Write("Wat wordt de moeilijkheidsgraad? ");
    int mg = int.Parse(Console.ReadLine()!);
    Console.Write("En een startbonus? (j/n) ");
    bool sb = Console.ReadLine()! == "j";
    return BudgetGenerator(mg, sb);
}

static int Midden(double geld, int[] prijsPerHuis, bool[] verkocht)
{
    int index = 0;
    // tot het geld op is of na 20 huizen
    while (geld > 0 || index < 20)
    {
        Console.WriteLine($"Geld over: {geld}");
        int prijs = HuisPrijs();
        Console.Write("Kopen? (j/n) ");
        verkocht[index] = Console.ReadLine()! == "j";
        prijsPerHuis[index] = prijs;
        if (verkocht[index]) geld -= prijs;
        index++;
    }
    return index;
}

static void Eind(int hoeveel, int[] prijsPerHuis, bool[] verkocht)
{
    for (int index = 0; index < hoeveel; index++)
    {
        string tekst = verkocht[index] ? "Wel gekocht" : "Niet gekocht";
        Console.WriteLine($"{tekst}: {prijsPerHuis[index]} euro");
    }
    Console.WriteLine($"Gemiddelde prijs: {BerekenGemiddelde(verkocht, prijsPerHuis)} euro");
}

static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    double min = moeilijkheidsgraad * 100, plus = startbonus ? 2500 : 0;
    return 5000 + plus - min;
}

static int HuisPrijs()
{
    int slaap = Random.Shared.Next(1, 4);
    bool terras = Random.Shared.Next(1, 4) == 3;
    int prijs = terras ? 1000 + 450 : 1000;
    prijs += slaap * 120;
    Console.WriteLine($"Huis met {slaap} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
    return prijs;
}

static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double samen = 0; int keren = 0;
    for (int index = 0; index < gekocht.Length; index++)
        if (gekocht[index]) { samen += prijzen[index]; keren++; }
    return samen / keren;
}
