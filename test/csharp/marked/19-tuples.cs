var budget = Voorbereiding();
var (prijzen, gekocht) = Training(budget);
Afsluiting(prijzen, gekocht);

double Voorbereiding()
{
    Console.WriteLine("Kies je moeilijkheidsgraad (1 = makkelijk, 9 = moeilijk)");
    var graad = Convert.ToInt32(Console.ReadLine());
    var budget = BudgetGenerator(graad);
    return budget;
}

(int[], bool[]) Training(double saldo)
{
    var p = new List<int>();
    var g = new List<bool>();
    for (var ronde = 1; ronde < 20; ronde++)
    {
        Console.WriteLine($"Saldo: {saldo} euro");
        var prijs = HuisPrijs();
        Console.WriteLine("Interesse om te kopen? (j/n)");
        var ja = Console.ReadLine() == "j";
        p.Add(prijs);
        g.Add(ja);
        if (ja) saldo -= prijs;
        if (saldo <= 0)
        {
            Console.WriteLine("Je geld is op!");
            break;
        }
    }
    return (p.ToArray(), g.ToArray());
}

void Afsluiting(int[] p, bool[] g)
{
    for (var i = 0; i < p.Length; i++)
        Console.WriteLine($"huis {i + 1}: {p[i]} euro {(g[i] ? "✔" : "✘")}");
    Console.WriteLine($"Gemiddelde prijs van je huizen: {BerekenGemiddelde(g, p)} euro");
}

double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    return 5000 - 100 * moeilijkheidsgraad + (startbonus ? 2500 : 0);
}

int HuisPrijs()
{
    var kamers = Random.Shared.Next(1, 4);
    var terras = Random.Shared.Next(1, 4) > 1;
    var prijs = 1000 + 120 * kamers + (terras ? 450 : 0);
    Console.WriteLine($"Huis met {kamers} slaapkamers en {(terras ? "een" : "geen")} terras: {prijs} euro");
    return prijs;
}

double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    var lijst = new List<int>();
    for (var i = 0; i < prijzen.Length; i++)
        if (gekocht[i]) lijst.Add(prijzen[i]);
    if (lijst.Count == 0) return 0;
    return lijst.Average();
}
