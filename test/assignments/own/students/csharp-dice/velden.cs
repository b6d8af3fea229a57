// fails: RollsUntilSix
// static counter is never reset
using System;

class Program
{
    static Random toeval = new Random();
    static int beurten = 0;

    static void Main()
    {
        Console.WriteLine("Zes na " + RollsUntilSix() + " beurten");
    }

    // een keer gooien
    static int Roll()
    {
        return toeval.Next(0, 6) + 1;
    }

    // alles optellen
    static int Total(int count)
    {
        if (count < 0) throw new ArgumentException();
        int som = 0;
        for (int i = 1; i <= count; i++) som += Roll();
        return som;
    }

    static int[] RollMany(int count)
    {
        int[] lijst = new int[count];
        for (int i = 0; i < count; i++) lijst[i] = Roll();
        return lijst;
    }

    // gooien tot 6
    static int RollsUntilSix()
    {
        while (true)
        {
            beurten++;
            if (Roll() == 6) break;
        }
        return beurten;
    }
}
