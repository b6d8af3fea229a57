// fails: Roll, Total, RollMany, RollsUntilSix
// Math.Round makes 1 and 6 half as likely; the other three are logically right but inherit the bias
using System;

namespace DiceGame
{
    class Program
    {
        static Random rand = new Random();

        static void Main(string[] args)
        {
            for (int i = 0; i < 10; i++) Console.WriteLine(Roll());
            Console.WriteLine("Press any key...");
            Console.ReadKey();
        }

        static int Roll()
        {
            // scale it to 1..6
            return (int)Math.Round(rand.NextDouble() * 5) + 1;
        }

        static int Total(int count)
        {
            if (count < 0)
            {
                throw new ArgumentException("Invalid count");
            }
            int sum = 0;
            for (int i = 0; i < count; i++)
            {
                sum += Roll();
            }
            return sum;
        }

        static int[] RollMany(int count)
        {
            int[] dice = new int[count];
            for (int i = 0; i < count; i++)
            {
                dice[i] = Roll();
            }
            return dice;
        }

        static int RollsUntilSix()
        {
            int rolls = 0;
            int last = 0;
            while (last != 6)
            {
                last = Roll();
                rolls++;
            }
            return rolls;
        }
    }
}
