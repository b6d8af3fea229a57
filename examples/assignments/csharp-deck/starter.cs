class Program
{
    static void Main()
    {
    }
}

enum Suit
{
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

class Card
{
}

class Deck
{
}
