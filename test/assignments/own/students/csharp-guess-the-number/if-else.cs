// fails: hints, game
// the secret can be 0; says "Guess lower" after the right guess too
Random random = new Random();

Console.Write("Pick the top of the range: ");
int top = Convert.ToInt32(Console.ReadLine());
int answer = random.Next(top + 1);
int tries = 0;
int input;

do
{
    Console.Write("Enter your guess: ");
    input = Convert.ToInt32(Console.ReadLine());
    tries++;

    if (input < answer)
    {
        Console.WriteLine("Guess higher");
    }
    else
    {
        Console.WriteLine("Guess lower");
    }
}
while (input != answer);

Console.WriteLine($"You guessed it in {tries} tries!");
