// fails: hints, game
// Next(1, hoogste) never draws the highest number
Random random = new Random();
Console.Write("Hoogste getal? ");
int hoogste = int.Parse(Console.ReadLine());
int getal = random.Next(1, hoogste);
int teller = 1;
Console.Write("Raad maar: ");
int gok = int.Parse(Console.ReadLine());
while (gok != getal)
{
    if (gok < getal) Console.WriteLine("Meer!");
    else Console.WriteLine("Minder!");
    Console.Write("Raad maar: ");
    gok = int.Parse(Console.ReadLine());
    teller++;
}
Console.WriteLine($"Juist! Je had {teller} pogingen nodig.");
