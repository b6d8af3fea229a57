var prijzen = new int[20];
var gekocht = new bool[20];
var budget = Start();
var aantal = Loop(budget, prijzen, gekocht);
Stop(aantal, prijzen, gekocht);

static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
    => startbonus ? 5000 + 2500 : 5000 - moeilijkheidsgraad * 100;

static int HuisPrijs()
{
    var r = new Random();
    var (k, t) = (r.Next(1, 4), r.Next(3) is 0);
    var p = 1000 + 120 * k + (t ? 450 : 0);
    Console.WriteLine($"Huis met {k} slaapkamers en {(t ? "een terras" : "geen terras")}: {p} euro");
    return p;
}

static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    => Enumerable.Range(0, gekocht.Length).Where(i => gekocht[i]).Select(i => prijzen[i]).DefaultIfEmpty(0).Average();

static string Lees(string prompt)
{
    Console.Write(prompt + ": ");
    return Console.ReadLine() ?? "";
}

static double Start()
{
    var graad = int.Parse(Lees("Graad"));
    var bonus = Lees("Bonus j/n") is "j";
    return BudgetGenerator(graad, bonus);
}

static int Loop(double budget, int[] prijzen, bool[] gekocht)
{
    for (var i = 0; i < 20; i++)
    {
        Console.WriteLine($"== budget {budget} ==");
        prijzen[i] = HuisPrijs();
        gekocht[i] = Lees("Kopen j/n") is "j";
        if (gekocht[i] && (budget -= prijzen[i]) <= 0) return i + 1;
    }
    return 20;
}

static void Stop(int aantal, int[] prijzen, bool[] gekocht)
{
    for (var i = 0; i < aantal; i++) Console.WriteLine($"{(gekocht[i] ? "ja " : "nee")} | {prijzen[i]}");
    Console.WriteLine($"gemiddelde {BerekenGemiddelde(gekocht, prijzen):F2}");
}
