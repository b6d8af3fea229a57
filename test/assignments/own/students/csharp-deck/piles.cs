// fails: Draw
// picks a suit first, then a card: not equally likely once the piles differ in size
class Program
{
    static void Main()
    {
        var deck = new Deck(3);
        while (deck.Count != 0)
        {
            var c = deck.Draw();
            Console.WriteLine($"{c.Suit} {c.Rank}");
        }
    }
}

enum Suit { Clubs, Diamonds, Hearts, Spades }

class Card
{
    private readonly Suit _suit;
    private readonly int _rank;

    public Card(Suit suit, int rank)
    {
        if (rank < 1 || rank > 13) throw new ArgumentException("rank");
        _suit = suit;
        _rank = rank;
    }

    public Suit Suit => _suit;
    public int Rank => _rank;
    public bool IsRed => _suit == Suit.Hearts || _suit == Suit.Diamonds;

    public bool Beats(Card other)
    {
        if (_rank == other._rank) return _suit > other._suit;
        return _rank > other._rank;
    }
}

class Deck
{
    // one pile for every suit
    private List<List<Card>> piles = new List<List<Card>>();

    public Deck(int highest)
    {
        foreach (Suit suit in Enum.GetValues(typeof(Suit)))
        {
            var pile = new List<Card>();
            for (int rank = 1; rank <= highest; rank++) pile.Add(new Card(suit, rank));
            piles.Add(pile);
        }
    }

    public int Count => piles.Sum(p => p.Count);

    public Card Draw()
    {
        if (piles.Count == 0) throw new InvalidOperationException("No more cards");
        var pile = piles[Random.Shared.Next(piles.Count)];
        var card = pile[Random.Shared.Next(pile.Count)];
        pile.Remove(card);
        if (pile.Count == 0) piles.Remove(pile);
        return card;
    }
}
