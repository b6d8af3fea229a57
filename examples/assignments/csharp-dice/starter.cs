class Program
{
    static void Main()
    {
        Console.WriteLine(Roll());
    }

    static int Roll()
    {
        throw new NotImplementedException();
    }

    static int Total(int count)
    {
        throw new NotImplementedException();
    }

    static int[] RollMany(int count)
    {
        throw new NotImplementedException();
    }

    static int RollsUntilSix()
    {
        throw new NotImplementedException();
    }
}
