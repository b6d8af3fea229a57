title: Cards and lots
credit: checks
parts:
  - name: shuffled
    points: 3
    cases:
      - shuffled([1, 2, 3])
      - shuffled([])
      - shuffled(['A', 'A', 'K'])
      - |
        cards = ['A', 'K', 'Q']
        shuffled(cards)
        cards
      - code: shuffled([1, 2, 3, 4, 5])
        hidden: true
  - name: deal
    points: 3
    cases:
      - |
        deck = ['A', 'K', 'Q', 'J']
        (deal(deck, 2), deck)
      - deal([7, 8, 9], 3)
      - deal([7, 8, 9], 0)
      - deal([7, 8], 3)
      - |
        deck = [7, 8]
        try:
            deal(deck, 3)
        except ValueError:
            pass
        deck
  - name: lottery
    points: 2
    cases:
      - lottery(2, 4)
      - lottery(3, 3)
      - code: lottery(3, 11)
        hidden: true
  - name: draw_names
    points: 2
    cases:
      - draw_names(['Ada', 'Bo'])
      - draw_names(['Ada', 'Bo', 'Cas'])
      - draw_names(['Ada', 'Bo', 'Cas', 'Dex'])
