title: A deck of cards in C#
credit: checks
parts:
  - name: Card
    points: 3
    cases:
      - var card = new Card(Suit.Hearts, 7); (card.Suit, card.Rank)
      - (new Card(Suit.Clubs, 1).Rank, new Card(Suit.Spades, 13).Rank)
      - new Card(Suit.Clubs, 0).Rank
      - new Card(Suit.Clubs, 14).Rank
      - name: red-and-black
        code: |
          bool Red(Suit suit) => new Card(suit, 5).IsRed;
          (Red(Suit.Clubs), Red(Suit.Diamonds), Red(Suit.Hearts), Red(Suit.Spades))
  - name: Beats
    points: 2
    cases:
      - new Card(Suit.Clubs, 9).Beats(new Card(Suit.Spades, 8))
      - new Card(Suit.Spades, 8).Beats(new Card(Suit.Clubs, 9))
      - new Card(Suit.Hearts, 5).Beats(new Card(Suit.Diamonds, 5))
      - new Card(Suit.Hearts, 5).Beats(new Card(Suit.Spades, 5))
      - code: new Card(Suit.Hearts, 5).Beats(new Card(Suit.Hearts, 5))
        hidden: true
  - name: Deck
    points: 2
    cases:
      - new Deck(1).Count
      - new Deck(13).Count
      - var small = new Deck(1); var large = new Deck(2); (small.Count, large.Count)
  - name: Draw
    points: 3
    cases:
      - var card = new Deck(2).Draw(); (card.Suit, card.Rank)
      - var deck = new Deck(1); (deck.Draw().Suit, deck.Draw().Suit)
      - var deck = new Deck(2); deck.Draw().Suit == deck.Draw().Suit
      - var deck = new Deck(1); deck.Draw(); deck.Count
      - name: empty-deck
        code: |
          var deck = new Deck(1);
          for (int i = 0; i < 4; i++) deck.Draw();
          deck.Draw().Rank
      - name: every-card-once
        code: |
          var deck = new Deck(1);
          (deck.Draw().Suit, deck.Draw().Suit, deck.Draw().Suit, deck.Draw().Suit)
        hidden: true
