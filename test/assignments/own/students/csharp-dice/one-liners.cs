// fails: RollMany, RollsUntilSix
// Enumerable.Repeat repeats one roll; the last roll is not counted
class Program
{
    static Random rnd = new();

    static void Main()
    {
        Console.WriteLine(Roll());
        Console.WriteLine(RollMany(3).Length);
    }

    static int Roll() => rnd.Next(1, 7);

    static int Total(int count) => count < 0
        ? throw new ArgumentException("must be zero or more")
        : Enumerable.Range(1, count).Sum(i => Roll());

    // fill an array with rolls
    static int[] RollMany(int count) => Enumerable.Repeat(Roll(), count).ToArray();

    static int RollsUntilSix()
    {
        int n = 0;
        while (Roll() < 6) n++;
        return n;
    }
}
