// Examen programmeren - makelaar
Random rng = new Random();
double budget = 0;
int[] allePrijzen = new int[20];
bool[] isGekocht = new bool[20];
int aantal = 0;

Voorbereiding();
Training();
Afsluiting();

void Voorbereiding()
{
    Console.Write("Moeilijkheidsgraad (1-9): ");
    int graad = int.Parse(Console.ReadLine());
    Console.Write("Startbonus? (j/n): ");
    budget = BudgetGenerator(graad, Console.ReadLine() == "j");
}

double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    return 5000 + (startbonus ? 2500 : 0) - 100 * moeilijkheidsgraad;
}

int HuisPrijs()
{
    int kamers = rng.Next(1, 4);
    bool terras = rng.Next(3) == 0;
    int prijs = 1000 + kamers * 120 + (terras ? 450 : 0);
    Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
    return prijs;
}

void Training()
{
    while (budget > 0 && aantal < 20)
    {
        Console.WriteLine($"Je budget is {budget} euro");
        allePrijzen[aantal] = HuisPrijs();
        Console.Write("Kopen? (j/n): ");
        if (Console.ReadLine() == "j")
        {
            isGekocht[aantal] = true;
            budget -= allePrijzen[aantal];
        }
        aantal++;
    }
}

void Afsluiting()
{
    for (int i = 0; i < aantal; i++)
        Console.WriteLine($"Huis {i + 1}: {allePrijzen[i]} euro, {(isGekocht[i] ? "wel" : "niet")} gekocht");
    Console.WriteLine($"Gemiddelde: {BerekenGemiddelde(isGekocht, allePrijzen)}");
}

double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double som = 0;
    int n = 0;
    for (int i = 0; i < gekocht.Length; i++)
    {
        if (gekocht[i]) { som += prijzen[i]; n++; }
    }
    return som / n;
}
