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

    public bool IsRed
    {
        get { return Suit == Suit.Diamonds || Suit == Suit.Hearts; }
    }

    public Card(Suit suit, int rank)
    {
        if (rank < 1 || rank > 13)
        {
            throw new ArgumentException("rank must be from 1 to 13");
        }
        Suit = suit;
        Rank = rank;
    }

    public bool Beats(Card other)
    {
        if (Rank == other.Rank)
        {
            return Suit > other.Suit;
        }
        return Rank > other.Rank;
    }
}

class Deck
{
    private static Random random = new Random();
    private List<Card> cards = new List<Card>();

    public int Count
    {
        get { return cards.Count; }
    }

    public Deck(int highest)
    {
        foreach (Suit suit in new[] { Suit.Clubs, Suit.Diamonds, Suit.Hearts, Suit.Spades })
        {
            for (int rank = 1; rank <= highest; rank++)
            {
                cards.Add(new Card(suit, rank));
            }
        }
    }

    public Card Draw()
    {
        if (cards.Count == 0)
        {
            throw new InvalidOperationException("the deck is empty");
        }
        int place = random.Next(cards.Count);
        Card card = cards[place];
        cards.RemoveAt(place);
        return card;
    }
}
