// fails: none
// Card is a record (a class); HashSet
Deck deck = new(13);
var hand = Enumerable.Range(0, 5).Select(_ => deck.Draw()).ToList();
Console.WriteLine($"Red cards in my hand: {hand.Count(c => c.IsRed)}");
Console.ReadLine();

enum Suit { Clubs, Diamonds, Hearts, Spades }

record Card
{
    public Card(Suit suit, int rank)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(rank, 1);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(rank, 13);
        Suit = suit;
        Rank = rank;
    }

    public Suit Suit { get; }
    public int Rank { get; }
    public bool IsRed => Suit switch { Suit.Diamonds => true, Suit.Hearts => true, _ => false };

    public bool Beats(Card other) => Rank * 4 + (int)Suit > other.Rank * 4 + (int)other.Suit;
}

class Deck
{
    private readonly HashSet<Card> cards = [];
    private readonly Random random = new();

    public Deck(int highest)
    {
        var all = from suit in Enum.GetValues<Suit>()
                  from rank in Enumerable.Range(1, highest)
                  select new Card(suit, rank);
        cards.UnionWith(all);
    }

    public int Count => cards.Count;

    public Card Draw()
    {
        if (Count == 0) throw new InvalidOperationException("Nothing to draw");
        Card card = cards.ElementAt(random.Next(Count));
        cards.Remove(card);
        return card;
    }
}
