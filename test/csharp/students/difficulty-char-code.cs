List<(int prijs, bool ja)> huizen = [];
double pot = Vooraf();
Bezig(pot);
Achteraf();

double Vooraf()
{
    Console.Write("Kies je level (1-9): ");
    char level = Console.ReadLine()[0];
    Console.Write("Bonus (j/n): ");
    char bonus = Console.ReadLine()[0];
    return BudgetGenerator(Convert.ToInt32(level), bonus == 'j');
}

void Bezig(double pot)
{
    while (pot > 0 && huizen.Count < 20)
    {
        Console.WriteLine($"Budget: {pot} euro");
        int p = HuisPrijs();
        Console.Write("Kopen (j/n): ");
        bool ja = Console.ReadLine()[0] == 'j';
        huizen.Add((p, ja));
        if (ja) pot -= p;
    }
}

void Achteraf()
{
    foreach (var h in huizen) Console.WriteLine(h.ja ? $"Gekocht voor {h.prijs}" : $"Niet gekocht voor {h.prijs}");
    Console.WriteLine("Gemiddeld: " + BerekenGemiddelde(huizen.ConvertAll(h => h.ja).ToArray(), huizen.ConvertAll(h => h.prijs).ToArray()));
}

double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => 5000 - moeilijkheidsgraad * 100 + (startbonus ? 2500 : 0);

int HuisPrijs()
{
    int a = Random.Shared.Next(1, 4);
    int b = Random.Shared.Next(1, 4);
    int p = b == 1 ? 1450 + 120 * a : 1000 + 120 * a;
    Console.WriteLine($"Huis met {a} slaapkamers en {(b == 1 ? "een" : "geen")} terras: {p} euro");
    return p;
}

double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    var l = prijzen.Where((p, i) => gekocht[i]).ToList();
    return l.Any() ? l.Average() : 0;
}
