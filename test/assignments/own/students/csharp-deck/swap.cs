// fails: none
// primary constructor; swap with last
namespace CardGame;

enum Suit { Clubs, Diamonds, Hearts, Spades }

class Card(Suit suit, int rank)
{
    public Suit Suit { get; } = suit;
    public int Rank { get; } = rank >= 1 && rank <= 13 ? rank : throw new ArgumentException("rank must be 1-13");
    public bool IsRed => Suit == Suit.Diamonds || Suit == Suit.Hearts;
    public bool Beats(Card other) => (Rank, Suit).CompareTo((other.Rank, other.Suit)) > 0;
}

class Deck
{
    private static readonly Random Rng = new();
    private readonly Card[] cards = new Card[52];
    public int Count { get; private set; }

    public Deck(int highest)
    {
        foreach (var suit in Enum.GetValues<Suit>())
            for (int rank = 1; rank <= highest; rank++)
                cards[Count++] = new Card(suit, rank);
    }

    public Card Draw()
    {
        if (Count == 0) throw new InvalidOperationException("The deck is empty.");
        int i = Rng.Next(Count);
        Card picked = cards[i];
        cards[i] = cards[--Count]; // last card fills the gap
        return picked;
    }
}

class Program
{
    static void Main()
    {
    }
}
