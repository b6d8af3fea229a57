// fails: Total, RollMany
// throws a plain Exception; the rolls are sorted
Console.WriteLine("Ik gooi: " + string.Join("-", RollMany(4)));
Console.ReadLine();

static int Roll()
{
    return Random.Shared.Next(1, 7);
}

static int Total(int count)
{
    if (count < 0)
    {
        throw new Exception("Het aantal is negatief!");
    }
    return RollMany(count).Sum();
}

static int[] RollMany(int count)
{
    var worpen = new List<int>();
    for (int i = 0; i < count; i++)
    {
        worpen.Add(Roll());
    }
    worpen.Sort(); // netjes op volgorde
    return worpen.ToArray();
}

static int RollsUntilSix()
{
    int keer = 1;
    while (Roll() != 6)
    {
        keer += 1;
    }
    return keer;
}
