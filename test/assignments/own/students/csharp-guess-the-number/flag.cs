// fails: game
// a new secret for each guess
using System;

namespace ConsoleApp2
{
    internal class Program
    {
        static Random random = new Random();

        static void Main(string[] args)
        {
            Console.Write("What is the highest number? ");
            int highest = int.Parse(Console.ReadLine());
            int count = 0;
            bool done = false;
            while (done == false)
            {
                // pick the number and ask
                int secret = random.Next(1, highest + 1);
                Console.Write("Your guess: ");
                int guess = int.Parse(Console.ReadLine());
                count = count + 1;
                if (guess == secret)
                {
                    done = true;
                }
                else if (guess < secret)
                {
                    Console.WriteLine("Higher!");
                }
                else
                {
                    Console.WriteLine("Lower!");
                }
            }
            Console.WriteLine("Correct! Number of guesses: " + count);
            Console.ReadLine();
        }
    }
}
