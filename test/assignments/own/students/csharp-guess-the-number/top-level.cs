// fails: none
// numbered prompts; bigger/smaller than; shows secret and count
Random random = new Random();

Console.Write("Upper limit: ");
int limit = int.Parse(Console.ReadLine());
int secret = random.Next(limit) + 1;

for (int attempt = 1; ; attempt++)
{
    Console.Write($"Guess #{attempt}: ");
    int guess = int.Parse(Console.ReadLine());
    if (guess == secret)
    {
        Console.WriteLine($"You got it! The number was {secret} and you needed {attempt} {(attempt == 1 ? "try" : "tries")}.");
        break;
    }
    Console.WriteLine(guess < secret ? $"My number is bigger than {guess}." : $"My number is smaller than {guess}.");
}
