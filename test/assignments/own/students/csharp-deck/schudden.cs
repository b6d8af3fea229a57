// fails: none
// Fisher-Yates before each draw
class Program
{
    static void Main()
    {
        try
        {
            new Card(Suit.Clubs, 20);
        }
        catch (ArgumentException fout)
        {
            Console.WriteLine("Opgevangen: " + fout.Message);
        }
    }
}

enum Suit
{
    Clubs,    // klaveren
    Diamonds, // ruiten
    Hearts,   // harten
    Spades,   // schoppen
}

class Card
{
    public Suit Suit { get; }
    public int Rank { get; }
    public bool IsRed { get; }

    public Card(Suit suit, int rank)
    {
        if (!(rank >= 1 && rank <= 13)) throw new ArgumentException($"{rank} is geen geldige waarde");
        Suit = suit;
        Rank = rank;
        if (suit == Suit.Hearts || suit == Suit.Diamonds) IsRed = true;
    }

    public bool Beats(Card other)
    {
        int verschil = Rank - other.Rank;
        if (verschil == 0) verschil = Suit - other.Suit;
        return verschil > 0;
    }
}

class Deck
{
    public List<Card> Kaarten { get; } = new List<Card>();
    public int Count => Kaarten.Count;

    public Deck(int highest)
    {
        Suit[] kleuren = { Suit.Clubs, Suit.Diamonds, Suit.Hearts, Suit.Spades };
        foreach (Suit kleur in kleuren)
            for (int i = 0; i < highest; i++)
                Kaarten.Add(new Card(kleur, i + 1));
    }

    private void Schud()
    {
        for (int i = Kaarten.Count - 1; i > 0; i--)
        {
            int j = Random.Shared.Next(i + 1);
            Card hulp = Kaarten[i];
            Kaarten[i] = Kaarten[j];
            Kaarten[j] = hulp;
        }
    }

    public Card Draw()
    {
        if (Count == 0) throw new InvalidOperationException("Het pak is op");
        Schud();
        Card bovenste = Kaarten[0];
        Kaarten.RemoveAt(0);
        return bovenste;
    }
}
