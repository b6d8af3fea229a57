var aanbod = new List<int>();
var keuze = new List<bool>();
var rnd = new Random();

Train(Prep());
Sluit();

double Prep()
{
    Console.WriteLine("Moeilijkheid, van 1 tot 9?");
    var m = int.Parse(Console.ReadLine());
    Console.WriteLine("Met bonus, j of n?");
    return BudgetGenerator(m, Console.ReadLine() == "j");
}

void Train(double rest)
{
    while (rest > 0 && aanbod.Count != 20)
    {
        Console.WriteLine($"Nog {rest} euro.");
        var p = HuisPrijs();
        Console.WriteLine("Doen, j of n?");
        var doen = Console.ReadLine() == "j";
        rest = doen ? rest - p : rest;
        aanbod.Add(p);
        keuze.Add(doen);
    }
}

void Sluit()
{
    foreach (var p in aanbod)
    {
        var plek = aanbod.IndexOf(p);
        Console.WriteLine($"Huis van {p} euro: {(keuze[plek] ? "gekocht" : "niet gekocht")}");
    }
    Console.WriteLine($"Gemiddeld {BerekenGemiddelde([.. keuze], [.. aanbod])} euro.");
}

double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => 5000 + (startbonus ? 2500 : 0) - moeilijkheidsgraad * 100;

int HuisPrijs()
{
    var kamers = rnd.Next(1, 4);
    var lidwoord = rnd.Next(3) switch { 0 => "een", _ => "geen" };
    var p = 1000 + kamers * 120 + (lidwoord == "een" ? 450 : 0);
    Console.WriteLine($"Huis met {kamers} slaapkamers en {lidwoord} terras: {p} euro");
    return p;
}

double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    var wel = prijzen.Where((_, plek) => gekocht[plek]);
    return wel.Sum() / (double)wel.Count();
}
