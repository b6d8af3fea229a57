// fails: none
// a Game class; too small/too big; closing ReadKey
namespace NumberGame;

class Game
{
    private int secret;
    public int Attempts { get; private set; }
    public bool Finished { get; private set; }

    public Game(int highest)
    {
        Random random = new Random();
        secret = random.Next(0, highest) + 1;
    }

    public string Try(int guess)
    {
        Attempts++;
        if (guess < secret) return $"{guess} is too small";
        if (guess > secret) return $"{guess} is too big";
        Finished = true;
        return $"Congratulations, {guess} is correct";
    }
}

class Program
{
    static void Main()
    {
        Console.Write("Highest number: ");
        Game game = new Game(int.Parse(Console.ReadLine()));
        while (!game.Finished)
        {
            Console.Write("> ");
            Console.WriteLine(game.Try(int.Parse(Console.ReadLine())));
        }
        Console.WriteLine($"Attempts: {game.Attempts}");
        Console.WriteLine("Press any key to exit");
        Console.ReadKey(true);
    }
}
