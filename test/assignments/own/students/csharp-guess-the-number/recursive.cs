// fails: none
// recursive; Console.Clear; "not right" in hints; NextDouble
using System;

namespace Guess
{
    internal class Program
    {
        static readonly Random Rng = new Random();
        static int secret;

        static void Main(string[] args)
        {
            Console.Clear();
            Console.WriteLine("*** Guess the number ***");
            Console.WriteLine("Type the highest possible number and press enter");
            int highest = Int32.Parse(Console.ReadLine());
            secret = (int)(Rng.NextDouble() * highest) + 1;
            Play(1);
            Console.WriteLine("Thanks for playing.");
        }

        // one turn of the game
        static void Play(int turn)
        {
            Console.Write("Guess a number: ");
            int guess = Int32.Parse(Console.ReadLine());
            if (guess == secret)
            {
                Console.WriteLine("Yes! You found the secret number in {0} turn(s).", turn);
                return;
            }
            Console.WriteLine("Sorry, that's not right. Your guess is too {0}.", guess > secret ? "high" : "low");
            Play(turn + 1);
        }
    }
}
