// fails: none
// hint compares the guess with the secret ("5 is kleiner dan mijn getal"); repeats get a remark and a hint, and count
Random random = new Random();
List<int> geprobeerd = new List<int>();

Console.WriteLine("Geef het hoogste getal");
int n = int.Parse(Console.ReadLine());
int oplossing = random.Next(1, n + 1);
Console.WriteLine("Oké, ik heb een getal. Veel succes!");

while (!geprobeerd.Contains(oplossing))
{
    Console.WriteLine("Welk getal is het?");
    int g = int.Parse(Console.ReadLine());
    if (geprobeerd.Contains(g))
        Console.WriteLine("Dat had je al geprobeerd.");
    geprobeerd.Add(g);

    if (g < oplossing)
        Console.WriteLine($"Fout, {g} is kleiner dan mijn getal.");
    else if (g > oplossing)
        Console.WriteLine($"Fout, {g} is groter dan mijn getal.");
}

Console.WriteLine($"Goed zo! Geraden na {geprobeerd.Count} gokken.");
