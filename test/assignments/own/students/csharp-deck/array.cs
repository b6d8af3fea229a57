// fails: none
// array with redraws; validating setter
using System;

namespace PakKaarten
{
    enum Suit { Clubs, Diamonds, Hearts, Spades }

    class Card
    {
        private int rank;

        public Suit Suit { get; private set; }

        public int Rank
        {
            get { return rank; }
            private set
            {
                if (value >= 1 && value <= 13) rank = value;
                else throw new ArgumentException("Die kaart bestaat niet");
            }
        }

        public bool IsRed
        {
            get
            {
                switch (Suit)
                {
                    case Suit.Diamonds:
                    case Suit.Hearts:
                        return true;
                    default:
                        return false;
                }
            }
        }

        public Card(Suit kleur, int waarde)
        {
            Suit = kleur;
            Rank = waarde;
        }

        public bool Beats(Card andere)
        {
            bool wint = false;
            if (Rank > andere.Rank) wint = true;
            else if (Rank == andere.Rank) wint = Suit > andere.Suit;
            return wint;
        }
    }

    class Deck
    {
        private Card[] kaarten;
        public int Count { get; private set; }

        public Deck(int hoogste)
        {
            kaarten = new Card[hoogste * 4];
            for (int i = 0; i < kaarten.Length; i++)
                kaarten[i] = new Card((Suit)(i % 4), i / 4 + 1);
            Count = kaarten.Length;
        }

        public Card Draw()
        {
            if (Count == 0) throw new InvalidOperationException("Geen kaarten meer");
            Random r = new Random();
            int i;
            // zoeken tot we een kaart hebben die er nog in zit
            do
            {
                i = r.Next(kaarten.Length);
            } while (kaarten[i] == null);
            Card getrokken = kaarten[i];
            kaarten[i] = null;
            Count--;
            return getrokken;
        }
    }

    internal class Program
    {
        static void Main(string[] args)
        {
            Console.WriteLine(new Deck(1).Draw().Suit);
            Console.ReadLine();
        }
    }
}
