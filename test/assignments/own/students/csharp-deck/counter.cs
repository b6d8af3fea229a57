// fails: Draw
// makes up a new card, so the same card can come twice
using System;
using System.Collections.Generic;

namespace ConsoleApp9
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Deck deck = new Deck(13);
            for (int i = 0; i < 5; i++)
            {
                Card card = deck.Draw();
                Console.WriteLine(card.Suit + " " + card.Rank + ", " + deck.Count + " left");
            }
            Console.ReadKey();
        }
    }

    public enum Suit { Clubs, Diamonds, Hearts, Spades }

    public class Card
    {
        public Suit Suit { get; set; }
        public int Rank { get; set; }
        public bool IsRed { get { return (int)Suit == 1 || (int)Suit == 2; } }

        public Card(Suit suit, int rank)
        {
            Suit = suit;
            Rank = rank;
            if (Rank > 13 || Rank < 1) throw new ArgumentException("No such card");
        }

        public bool Beats(Card other)
        {
            return Rank > other.Rank || (Rank == other.Rank && Suit > other.Suit);
        }
    }

    public class Deck
    {
        private List<Card> cards = new List<Card>();
        private Random random = new Random();
        private int highest;

        public int Count { get; set; }

        public Deck(int highest)
        {
            this.highest = highest;
            for (int s = 0; s <= 3; s++)
                for (int r = 1; r <= highest; r++)
                    cards.Add(new Card((Suit)s, r));
            Count = cards.Count;
        }

        public Card Draw()
        {
            if (Count == 0) throw new InvalidOperationException("Out of cards");
            // random suit and random rank
            Card card = new Card((Suit)random.Next(4), random.Next(1, highest + 1));
            cards.Remove(card);
            Count--;
            return card;
        }
    }
}
