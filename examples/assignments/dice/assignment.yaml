title: Dice
credit: checks
parts:
  - name: roll
    points: 2
    cases:
      - roll()
      - (roll(), roll())
  - name: total
    points: 3
    cases:
      - total(2)
      - total(1)
      - total(0)
      - total(-1)
      - (total(1), total(1))
      - code: total(4)
        hidden: true
  - name: best_three
    points: 2
    cases:
      - best_three()
  - name: throws_until_six
    points: 3
    cases:
      - throws_until_six()
      - code: throws_until_six() == throws_until_six()
        hidden: true
