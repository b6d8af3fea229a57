// fails: none
// static local functions, new Random in each call
Console.WriteLine($"One roll: {Roll()}");
Console.WriteLine($"Five rolls: {string.Join(", ", RollMany(5))}");
Console.WriteLine($"It took {RollsUntilSix()} rolls");

static int Roll()
{
    Random random = new Random();
    return random.Next(6) + 1;
}

static int Total(int count)
{
    if (count < 0) throw new ArgumentException("count can't be negative");
    int total = 0;
    foreach (int roll in RollMany(count)) total += roll;
    return total;
}

static int[] RollMany(int count)
{
    List<int> rolls = new List<int>();
    while (rolls.Count < count) rolls.Add(Roll());
    return rolls.ToArray();
}

static int RollsUntilSix()
{
    int tries = 1;
    while (Roll() != 6) tries++;
    return tries;
}
