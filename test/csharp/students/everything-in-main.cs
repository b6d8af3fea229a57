Console.WriteLine("Moeilijkheidsgraad?");
int niveau = Convert.ToInt32(Console.ReadLine());
Console.WriteLine("Startbonus? j/n");
bool metBonus = Console.ReadLine() == "j";
double budget = BudgetGenerator(niveau, metBonus);

int[] lijstPrijs = new int[20];
bool[] lijstKoop = new bool[20];
int huisNr = 0;

while (huisNr < 20 && budget > 0)
{
    Console.WriteLine("Budget: " + budget + " euro");
    lijstPrijs[huisNr] = HuisPrijs();
    Console.WriteLine("Kopen? j/n");
    if (Console.ReadLine() == "j")
    {
        lijstKoop[huisNr] = true;
        budget -= lijstPrijs[huisNr];
    }
    huisNr++;
}

Console.WriteLine("Overzicht");
for (int z = 0; z < huisNr; z++)
{
    if (lijstKoop[z]) Console.WriteLine(lijstPrijs[z] + " euro gekocht");
    else Console.WriteLine(lijstPrijs[z] + " euro niet gekocht");
}
Console.WriteLine("Gemiddelde: " + BerekenGemiddelde(lijstKoop, lijstPrijs));

static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    double uit = 5000;
    if (startbonus) uit += 2500;
    uit -= moeilijkheidsgraad * 100;
    return uit;
}

static int HuisPrijs()
{
    Random rnd = new Random();
    int slaapkamer = rnd.Next(1, 4);
    int uit = 1000 + 120 * slaapkamer;
    string deel = " slaapkamers en geen terras: ";
    if (rnd.Next(0, 3) == 0) { uit += 450; deel = " slaapkamers en een terras: "; }
    Console.WriteLine("Huis met " + slaapkamer + deel + uit + " euro");
    return uit;
}

static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double uit = 0;
    int door = 0;
    for (int z = 0; z < gekocht.Length; z++)
    {
        if (gekocht[z]) { uit += prijzen[z]; door++; }
    }
    return uit / door;
}
