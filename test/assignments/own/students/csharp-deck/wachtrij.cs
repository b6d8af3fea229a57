// fails: none
// Random.Shuffle and a Queue
using System;
using System.Collections.Generic;

namespace Oefening12
{
    public enum Suit { Clubs, Diamonds, Hearts, Spades }

    public class Card
    {
        public const int MinWaarde = 1;
        public const int MaxWaarde = 13;

        public Suit Suit { get; set; }
        public int Rank { get; set; }
        public bool IsRed => Suit.ToString() == "Hearts" || Suit.ToString() == "Diamonds";

        public Card(Suit suit, int rank)
        {
            if (rank < MinWaarde || rank > MaxWaarde)
                throw new ArgumentException("De waarde klopt niet.");
            Suit = suit;
            Rank = rank;
        }

        public bool Beats(Card other)
        {
            if (other.Rank > Rank) return false;
            if (other.Rank == Rank && other.Suit >= Suit) return false;
            return true;
        }
    }

    public class Deck
    {
        private Queue<Card> rij;

        public int Count => rij.Count;

        public Deck(int highest)
        {
            Card[] alle = new Card[4 * highest];
            int teller = 0;
            for (int kleur = 0; kleur < 4; kleur++)
            {
                for (int waarde = 1; waarde <= highest; waarde++)
                {
                    alle[teller] = new Card((Suit)kleur, waarde);
                    teller++;
                }
            }
            new Random().Shuffle(alle); // door elkaar halen
            rij = new Queue<Card>(alle);
        }

        public Card Draw()
        {
            if (rij.Count > 0) return rij.Dequeue();
            throw new InvalidOperationException("Alle kaarten zijn getrokken.");
        }
    }

    internal class Program
    {
        static void Main(string[] args)
        {
            Deck pak = new Deck(7);
            Console.WriteLine(pak.Draw().IsRed ? "Rood" : "Zwart");
            Console.ReadKey();
        }
    }
}
