// fails: Beats, Draw
// a card beats its equal; the exception for an empty deck is caught and null returned
using System;
using System.Collections.Generic;

namespace Kaarten
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Console.WriteLine("Hoogste kaart?");
            Deck pak = new Deck(Convert.ToInt32(Console.ReadLine()));
            Console.WriteLine(pak.Count + " kaarten");
        }
    }

    enum Suit { Clubs, Diamonds, Hearts, Spades }

    class Card
    {
        public Suit Suit { get; private set; }
        public int Rank { get; private set; }
        public bool IsRed { get { return Suit == Suit.Diamonds || Suit == Suit.Hearts; } }

        public Card(Suit suit, int rank)
        {
            if (rank < 1 || rank > 13) throw new ArgumentException("Verkeerde waarde");
            Suit = suit;
            Rank = rank;
        }

        public bool Beats(Card other)
        {
            if (Rank != other.Rank)
            {
                return Rank > other.Rank;
            }
            return Suit >= other.Suit;
        }
    }

    class Deck
    {
        List<Card> pak = new List<Card>();
        static Random toeval = new Random();

        public int Count { get { return pak.Count; } }

        public Deck(int highest)
        {
            for (int i = 1; i <= highest; i++)
                for (Suit s = Suit.Clubs; s <= Suit.Spades; s++)
                    pak.Add(new Card(s, i));
        }

        public Card Draw()
        {
            try
            {
                if (pak.Count == 0) throw new InvalidOperationException("Het pak is leeg");
                int x = toeval.Next(pak.Count);
                Card k = pak[x];
                pak.RemoveAt(x);
                return k;
            }
            catch (InvalidOperationException e)
            {
                Console.WriteLine(e.Message);
                return null;
            }
        }
    }
}
