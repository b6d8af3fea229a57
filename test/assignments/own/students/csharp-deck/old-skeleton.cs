// fails: none
// backing fields, list
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Kaartspel
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Deck pak = new Deck(13);
            Card kaart = pak.Draw();
            Console.WriteLine("Je trok " + kaart.Suit + " " + kaart.Rank);
            Console.ReadKey();
        }
    }

    enum Suit { Clubs, Diamonds, Hearts, Spades }

    internal class Card
    {
        private Suit kleur;
        private int waarde;

        public Card(Suit suit, int rank)
        {
            if (rank < 1 || rank > 13)
            {
                throw new ArgumentException("Ongeldige waarde");
            }
            kleur = suit;
            waarde = rank;
        }

        public Suit Suit { get { return kleur; } }
        public int Rank { get { return waarde; } }

        public bool IsRed
        {
            get
            {
                if (kleur == Suit.Diamonds || kleur == Suit.Hearts) return true;
                else return false;
            }
        }

        public bool Beats(Card other)
        {
            if (waarde > other.Rank) return true;
            if (waarde == other.Rank && kleur > other.Suit) return true;
            return false;
        }
    }

    internal class Deck
    {
        private static Random rng = new Random();
        private List<Card> kaarten = new List<Card>();

        public Deck(int highest)
        {
            for (int k = 0; k < 4; k++)
            {
                for (int w = 1; w <= highest; w++)
                {
                    kaarten.Add(new Card((Suit)k, w));
                }
            }
        }

        public int Count { get { return kaarten.Count; } }

        public Card Draw()
        {
            if (kaarten.Count == 0)
            {
                throw new InvalidOperationException("Het pak is leeg");
            }
            int plaats = rng.Next(0, kaarten.Count);
            Card kaart = kaarten[plaats];
            kaarten.RemoveAt(plaats);
            return kaart;
        }
    }
}
