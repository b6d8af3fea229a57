// fails: none
// top-level local functions that capture a Random; behaviour is right, though they are not declared static as in the headings
// dobbelstenen oefening
Random dobbelsteen = new Random();

Console.WriteLine("Je gooit " + Roll());
Console.WriteLine("Samen " + Total(4));

int Roll()
{
    return dobbelsteen.Next(1, 7);
}

int Total(int count)
{
    if (count < 0)
        throw new ArgumentException("negatief aantal");
    if (count == 0)
        return 0;
    return RollMany(count).Sum();
}

int[] RollMany(int count)
{
    int[] uitkomsten = new int[count];
    for (int i = 0; i < count; i++)
        uitkomsten[i] = Roll();
    return uitkomsten;
}

int RollsUntilSix()
{
    List<int> gegooid = new List<int>();
    while (!gegooid.Contains(6))
        gegooid.Add(Roll());
    return gegooid.Count;
}
