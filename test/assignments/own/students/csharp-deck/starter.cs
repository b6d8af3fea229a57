// fails: Draw
// Next(0, Count - 1): the last card only comes when it is the only one
class Program
{
    static void Main()
    {
        Deck d = new Deck(13);
        Console.WriteLine(d.Draw().Rank);
        Console.WriteLine(d.Count);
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
    public Suit Suit { get; }
    public int Rank { get; }
    public bool IsRed => Suit == Suit.Diamonds || Suit == Suit.Hearts;

    public Card(Suit suit, int rank)
    {
        if (rank < 1 || rank > 13) throw new ArgumentException("Bad rank");
        Suit = suit;
        Rank = rank;
    }

    public bool Beats(Card other)
    {
        if (Rank > other.Rank) return true;
        if (Rank < other.Rank) return false;
        return Suit > other.Suit;
    }
}

class Deck
{
    List<Card> cards = new();
    Random random = new();

    public int Count => cards.Count;

    public Deck(int highest)
    {
        for (int rank = 1; rank <= highest; rank++)
        {
            cards.Add(new Card(Suit.Clubs, rank));
            cards.Add(new Card(Suit.Diamonds, rank));
            cards.Add(new Card(Suit.Hearts, rank));
            cards.Add(new Card(Suit.Spades, rank));
        }
    }

    public Card Draw()
    {
        if (cards.Count == 0) throw new InvalidOperationException("Empty deck");
        // first to last index
        int index = random.Next(0, cards.Count - 1);
        Card drawn = cards[index];
        cards.RemoveAt(index);
        return drawn;
    }
}
