// Exchange student - my texts are in English, I kept the house line and method names in Dutch.
var (level, bonus) = SetUp();
var budget = BudgetGenerator(level, bonus);
var (prices, bought) = Train(budget);
Close(prices, bought);

static (int, bool) SetUp()
{
    Console.Write("Difficulty (1-9)? ");
    var d = int.Parse(Console.ReadLine()!);
    Console.Write("Start bonus (j/n)? ");
    return (d, Console.ReadLine()!.Trim() == "j");
}

static (int[] Prices, bool[] Bought) Train(double money)
{
    var (p, b, n) = (new int[20], new bool[20], 0);
    for (; n < 20 && money > 0; n++)
    {
        Console.WriteLine($"You have {money:N0} euro left.");
        p[n] = HuisPrijs();
        Console.Write("Buy it (j/n)? ");
        b[n] = Console.ReadLine()!.Trim() == "j";
        money -= b[n] ? p[n] : 0;
    }
    return (p[..n], b[..n]);
}

static void Close(int[] p, bool[] b)
{
    Console.WriteLine("Summary");
    foreach (var (price, mine) in p.Zip(b))
        Console.WriteLine($"{(mine ? "BOUGHT" : "NOT BOUGHT"),-12}{price:N0} euro");
    Console.WriteLine($"Mean price of your purchases: {BerekenGemiddelde(b, p):N2} euro");
}

static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => startbonus switch
{
    true => 7500 - 100 * moeilijkheidsgraad,
    false => 5000 - 100 * moeilijkheidsgraad
};

static int HuisPrijs()
{
    var (beds, terrace) = (Random.Shared.Next(3) + 1, Random.Shared.Next(100) < 33);
    var (word, extra) = terrace ? ("een", 450) : ("geen", 0);
    var total = 1000 + beds * 120 + extra;
    Console.WriteLine($"Huis met {beds} slaapkamers en {word} terras: {total} euro");
    return total;
}

static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    var (sum, count) = (0.0, 0);
    for (var i = 0; i < prijzen.Length; i++)
        if (gekocht[i]) (sum, count) = (sum + prijzen[i], count + 1);
    return count == 0 ? double.NaN : sum / count;
}
