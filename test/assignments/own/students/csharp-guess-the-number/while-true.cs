// fails: hints, game
// the last guess is not counted
using System;

namespace GuessingGame
{
    class Program
    {
        static void Main(string[] args)
        {
            Console.WriteLine("Enter the maximum:");
            int max = int.Parse(Console.ReadLine());
            int number = new Random().Next(1, max + 1);
            int guesses = 0;

            while (true)
            {
                Console.WriteLine("Take a guess:");
                int guess = int.Parse(Console.ReadLine());
                if (guess == number)
                {
                    Console.WriteLine("Well done, that's right! It took you " + guesses + " guesses.");
                    return;
                }
                guesses++;
                if (guess > number)
                    Console.WriteLine("Too high!");
                else
                    Console.WriteLine("Too low!");
            }
        }
    }
}
