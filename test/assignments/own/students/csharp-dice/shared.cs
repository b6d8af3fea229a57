// fails: Total
// one uniform draw from count to 6*count instead of a sum of dice
class Program
{
    static void Main()
    {
        Console.WriteLine(Total(2));
    }

    static int Roll() => Random.Shared.Next(1, 7);

    static int Total(int count)
    {
        if (count < 0)
            throw new ArgumentException("Negative number of dice", nameof(count));
        // between all ones and all sixes
        return Random.Shared.Next(count, count * 6 + 1);
    }

    static int[] RollMany(int count)
    {
        var result = new int[count];
        for (var i = 0; i < count; i++)
            result[i] = Roll();
        return result;
    }

    static int RollsUntilSix()
    {
        for (var n = 1; ; n++)
            if (Roll() == 6) return n;
    }
}
