Console.Write("What is the highest number? ");
int highest = int.Parse(Console.ReadLine());
int secret = new Random().Next(1, highest + 1);

int guesses = 0;
int guess;
do
{
    Console.Write("Your guess: ");
    guess = int.Parse(Console.ReadLine());
    guesses++;
    if (guess < secret)
    {
        Console.WriteLine("Higher!");
    }
    else if (guess > secret)
    {
        Console.WriteLine("Lower!");
    }
} while (guess != secret);
Console.WriteLine($"Correct! Number of guesses: {guesses}");
