// examen programmeren
Random r = new Random();
int[] huizen = new int[20];
bool[] aankopen = new bool[20];

double geld = Fase1();
Fase2(geld, huizen, aankopen);
Fase3(huizen, aankopen);

double Fase1()
{
    Console.Write("Moeilijkheid? ");
    int m = int.Parse(Console.ReadLine());
    Console.Write("Startbonus j/n? ");
    bool b = Console.ReadLine() == "j";
    return BudgetGenerator(m, b);
}

double BudgetGenerator(int moeilijkheidsgraad, bool startbonus)
{
    if (startbonus)
        return 7500 - moeilijkheidsgraad * 100;
    return 5000 - moeilijkheidsgraad * 100;
}

int HuisPrijs()
{
    int slaapkamers = r.Next(1, 4);
    bool terras = r.Next(1, 3) == 1;
    int prijs = 1000 + 120 * slaapkamers + (terras ? 450 : 0);
    Console.WriteLine($"Huis met {slaapkamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
    return prijs;
}

void Fase2(double budget, int[] prijzen, bool[] gekocht)
{
    for (int i = 0; i < 20; i++)
    {
        Console.WriteLine($"\nBudget: {budget}");
        prijzen[i] = HuisPrijs();
        Console.Write("Kopen? ");
        string a = Console.ReadLine();
        if (a == "j")
        {
            budget -= prijzen[i];
            gekocht[i] = true;
        }
        if (budget <= 0) break;
    }
}

void Fase3(int[] prijzen, bool[] gekocht)
{
    Console.WriteLine("\nOVERZICHT");
    for (int i = 0; i < 20; i++)
    {
        if (prijzen[i] != 0)
            Console.WriteLine($"{prijzen[i]}\t{gekocht[i]}");
    }
    Console.WriteLine($"gemiddeld {BerekenGemiddelde(gekocht, prijzen)}");
}

double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double totaal = 0;
    for (int i = 0; i < prijzen.Length; i++)
    {
        if (gekocht[i]) totaal += prijzen[i];
    }
    return totaal / prijzen.Length;
}
