// fails: none
// array of faces, GetItems
class Program
{
    static int[] faces = { 1, 2, 3, 4, 5, 6 };
    static Random Rng { get; } = new Random();

    static void Main()
    {
        // check the distribution
        int[] seen = new int[13];
        for (int i = 0; i < 1000; i++) seen[Total(2)]++;
        for (int i = 2; i <= 12; i++) Console.WriteLine($"{i,2} {new string('#', seen[i] / 5)}");
    }

    static int Roll()
    {
        return faces[Rng.Next(faces.Length)];
    }

    static int Total(int count)
    {
        if (count < 0) throw new ArgumentException($"{count} dice?");
        int sum = count;
        for (int i = 0; i < count; i++) sum += Rng.Next(6);
        return sum;
    }

    static int[] RollMany(int count)
    {
        if (count == 0) return Array.Empty<int>();
        return Rng.GetItems(faces, count);
    }

    static int RollsUntilSix()
    {
        int count = 1;
        int roll = Roll();
        while (roll != 6)
        {
            roll = Roll();
            count++;
        }
        return count;
    }
}
