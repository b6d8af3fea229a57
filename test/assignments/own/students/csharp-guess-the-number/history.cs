// fails: none
// go up/go down; lists the guesses after the count
var history = new List<int>();

Console.WriteLine("I pick a number and tell you if you need to go higher or lower.");
var top = ReadNumber("How high may I go?");
var secret = Random.Shared.Next(1, top + 1);

do
{
    history.Add(ReadNumber("What do you think it is?"));
    Console.WriteLine(history.Last().CompareTo(secret) switch
    {
        < 0 => "Nope, go up.",
        > 0 => "Nope, go down.",
        _ => "That's it, you win!"
    });
} while (history.Last() != secret);

Console.WriteLine($"Total guesses: {history.Count}");
Console.WriteLine($"You tried: {string.Join(", ", history)}");

int ReadNumber(string question)
{
    Console.WriteLine(question);
    return int.Parse(Console.ReadLine()!);
}
