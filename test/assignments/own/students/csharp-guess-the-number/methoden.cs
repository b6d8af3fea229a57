// fails: hints, game
// arguments swapped, so the hints are reversed
Console.WriteLine("Wat mag het grootste getal zijn?");
int grootste = Lees();
int geheim = Trek(grootste);
int keer = 0;
int poging;

do
{
    Console.WriteLine("Doe een poging:");
    poging = Lees();
    keer++;
    GeefHint(geheim, poging);
} while (poging != geheim);

Console.WriteLine($"Dat klopt! Je raadde {keer} keer.");

static int Lees() => Convert.ToInt32(Console.ReadLine());

static int Trek(int max)
{
    Random rnd = new Random();
    return rnd.Next(1, max + 1);
}

// hint tonen
static void GeefHint(int gok, int getal)
{
    if (gok < getal) Console.WriteLine("Hoger!");
    else if (gok > getal) Console.WriteLine("Lager!");
}
