class Program
{
    static Random random = new Random();

    static int Roll()
    {
        return random.Next(1, 7);
    }

    static int Total(int count)
    {
        if (count < 0)
        {
            throw new ArgumentException("count must not be negative");
        }
        int total = 0;
        for (int i = 0; i < count; i++)
        {
            total += Roll();
        }
        return total;
    }

    static int[] RollMany(int count)
    {
        int[] rolls = new int[count];
        for (int i = 0; i < count; i++)
        {
            rolls[i] = Roll();
        }
        return rolls;
    }

    static int RollsUntilSix()
    {
        int rolls = 1;
        while (Roll() != 6)
        {
            rolls++;
        }
        return rolls;
    }
}
