// fails: none
// shuffled once; Stack.Pop throws InvalidOperationException; enum numbered from 1
using System;
using System.Collections.Generic;
using System.Linq;

namespace Cards
{
    public enum Suit { Clubs = 1, Diamonds = 2, Hearts = 3, Spades = 4 }

    public class Card
    {
        public Suit Suit { get; private set; }
        public int Rank { get; private set; }
        public bool IsRed { get; private set; }

        public Card(Suit suit, int rank)
        {
            if (rank < 1) throw new ArgumentException("Rank too low");
            if (rank > 13) throw new ArgumentException("Rank too high");
            this.Suit = suit;
            this.Rank = rank;
            this.IsRed = suit == Suit.Diamonds || suit == Suit.Hearts;
        }

        private int Score() { return Rank * 10 + (int)Suit; }

        public bool Beats(Card other) { return Score() > other.Score(); }

        public override string ToString() { return Rank + " of " + Suit; }
    }

    public class Deck
    {
        private Stack<Card> pile;

        public Deck(int highest)
        {
            var all = new List<Card>();
            for (int r = 1; r <= highest; r++)
                for (int s = 1; s <= 4; s++)
                    all.Add(new Card((Suit)s, r));
            // shuffle once, then take from the top
            var random = new Random();
            pile = new Stack<Card>(all.OrderBy(c => random.Next()));
        }

        public int Count => pile.Count;

        public Card Draw() { return pile.Pop(); }
    }

    internal class Program
    {
        static void Main(string[] args)
        {
            Console.Write("Highest rank? ");
            var deck = new Deck(int.Parse(Console.ReadLine()));
            Card mine = deck.Draw(), yours = deck.Draw();
            Console.WriteLine(mine.Beats(yours) ? $"I win with {mine}" : $"You win with {yours}");
        }
    }
}
