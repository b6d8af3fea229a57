title: Dice in C#
credit: checks
parts:
  - name: Roll
    points: 2
    cases:
      - Roll()
      - (Roll(), Roll())
  - name: Total
    points: 3
    cases:
      - Total(2)
      - Total(1)
      - Total(0)
      - Total(-1)
      - (Total(1), Total(1))
      - code: Total(4)
        hidden: true
  - name: RollMany
    points: 2
    cases:
      - RollMany(2)
      - RollMany(1)
      - RollMany(0)
      - code: RollMany(3)
        hidden: true
  - name: RollsUntilSix
    points: 3
    cases:
      - RollsUntilSix()
      - code: RollsUntilSix() == RollsUntilSix()
        hidden: true
