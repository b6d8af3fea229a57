// fails: Deck
// static list: all decks share their cards
class Program
{
    static void Main()
    {
        Deck pak = new Deck(13);
        Console.WriteLine($"Er zijn {pak.Count} kaarten");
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
    public Suit Suit { get; set; }
    public int Rank { get; set; }
    public bool IsRed { get { return Suit == Suit.Hearts || Suit == Suit.Diamonds; } }

    public Card(Suit suit, int rank)
    {
        if (rank <= 0 || rank >= 14) throw new ArgumentException("waarde moet 1 tot 13 zijn");
        Suit = suit;
        Rank = rank;
    }

    public bool Beats(Card other)
    {
        if (Rank == other.Rank) return (int)Suit > (int)other.Suit;
        return Rank > other.Rank;
    }
}

class Deck
{
    static Random r = new Random();
    static List<Card> kaarten;

    public int Count { get { return kaarten.Count; } }

    public Deck(int highest)
    {
        // nieuw pak maken
        kaarten = new List<Card>();
        foreach (Suit s in Enum.GetValues(typeof(Suit)))
            for (int i = 1; i <= highest; i++)
                kaarten.Add(new Card(s, i));
    }

    public Card Draw()
    {
        if (Count == 0) throw new InvalidOperationException("leeg");
        Card k = kaarten[r.Next(Count)];
        kaarten.Remove(k);
        return k;
    }
}
