// fails: none
// LINQ, recursion; ArgumentOutOfRangeException is an ArgumentException
namespace Dice;

public static class Program
{
    private static readonly Random _random = new();

    public static void Main() => Console.WriteLine(string.Join(" ", RollMany(10)));

    public static int Roll() => _random.Next(1, 7);

    public static int Total(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        return RollMany(count).Sum();
    }

    public static int[] RollMany(int count) => Enumerable.Range(0, count).Select(_ => Roll()).ToArray();

    // recursion!
    public static int RollsUntilSix() => Roll() == 6 ? 1 : 1 + RollsUntilSix();
}
