// fails: Card, Beats
// rank 0 accepted; a higher suit wins with a lower rank
Card a = new Card(Suit.Spades, 10);
Card b = new Card(Suit.Hearts, 4);
Console.WriteLine("Wint a? " + a.Beats(b));

enum Suit { Clubs, Diamonds, Hearts, Spades }

class Card
{
    public Suit Suit { get; init; }
    public int Rank { get; init; }
    public bool IsRed => Suit != Suit.Clubs && Suit != Suit.Spades;

    public Card(Suit suit, int rank)
    {
        if (rank < 0 || rank > 13)
            throw new ArgumentException("foute waarde");
        Suit = suit;
        Rank = rank;
    }

    public bool Beats(Card other)
    {
        // eerst de waarde, dan de kleur
        if (Rank > other.Rank)
            return true;
        else if (Suit > other.Suit)
            return true;
        return false;
    }
}

class Deck
{
    private List<Card> stapel = new List<Card>();
    public int Count => stapel.Count;

    public Deck(int highest)
    {
        foreach (Suit kleur in Enum.GetValues<Suit>())
            for (int w = 1; w < highest + 1; w++)
                stapel.Add(new Card(kleur, w));
    }

    public Card Draw()
    {
        if (stapel.Count < 1) throw new InvalidOperationException();
        int nr = new Random().Next(stapel.Count);
        Card kaart = stapel[nr];
        stapel.RemoveAt(nr);
        return kaart;
    }
}
