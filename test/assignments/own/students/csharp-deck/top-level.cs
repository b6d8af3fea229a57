// fails: none
// top-level, LINQ; ArgumentOutOfRangeException is an ArgumentException
var deck = new Deck(2);
while (deck.Count > 0) Show(deck.Draw());

void Show(Card c) => Console.WriteLine($"{c.Rank} of {c.Suit}");

public enum Suit { Clubs, Diamonds, Hearts, Spades }

public class Card
{
    public Suit Suit { get; }
    public int Rank { get; }
    public bool IsRed => Suit is Suit.Diamonds or Suit.Hearts;

    public Card(Suit suit, int rank)
    {
        if (rank is < 1 or > 13) throw new ArgumentOutOfRangeException(nameof(rank));
        (Suit, Rank) = (suit, rank);
    }

    public bool Beats(Card other) => Rank != other.Rank ? Rank > other.Rank : Suit > other.Suit;
}

public class Deck
{
    private readonly List<Card> _cards;
    public int Count => _cards.Count;

    public Deck(int highest)
    {
        _cards = Enum.GetValues<Suit>()
            .SelectMany(s => Enumerable.Range(1, highest).Select(r => new Card(s, r)))
            .ToList();
    }

    public Card Draw()
    {
        if (!_cards.Any()) throw new InvalidOperationException("No cards left");
        var card = _cards[Random.Shared.Next(Count)];
        _cards.Remove(card);
        return card;
    }
}
