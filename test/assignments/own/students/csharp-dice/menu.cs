// fails: none
// menu in Main; Next() % 6 + 1 has negligible bias
using System;
using System.Collections.Generic;

namespace Week4
{
    internal class Program
    {
        static void Main(string[] args)
        {
            string choice = "";
            while (choice != "q")
            {
                Console.WriteLine("1 = roll, 2 = until six, q = quit");
                choice = Console.ReadLine();
                if (choice == "1") Console.WriteLine(Roll());
                if (choice == "2") Console.WriteLine(RollsUntilSix());
            }
        }

        /// <summary>Rolls one die.</summary>
        private static int Roll()
        {
            return new Random().Next() % 6 + 1;
        }

        /// <summary>Adds up some dice.</summary>
        private static int Total(int count)
        {
            if (count < 0) throw new ArgumentOutOfRangeException("count");
            if (count == 0) return 0;
            int total = Roll();
            for (int i = 1; i < count; i++) total += Roll();
            return total;
        }

        private static int[] RollMany(int count)
        {
            List<int> rolls = new List<int>();
            for (int i = 0; i < count; i++) rolls.Add(Roll());
            return rolls.ToArray();
        }

        private static int RollsUntilSix()
        {
            int attempts = 0;
            while (true)
            {
                attempts++;
                if (Roll() == 6) return attempts;
            }
        }
    }
}
