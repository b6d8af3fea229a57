title: Simulation
credit: checks
parts:
  - name: Coin
    points: 3
    cases:
      - Coin().flip()
      - |
        coin = Coin(0.25)
        (coin.flip(), coin.flip())
      - |
        heads, tails = Coin(1), Coin(0)
        (heads.flip(), heads.flip(), tails.flip(), heads.flips, tails.flips)
      - |
        Coin(1.5)
        'accepted'
      - |
        Coin(-0.1)
        'accepted'
  - name: walk
    points: 2
    cases:
      - walk(0)
      - walk(3)
      - code: (walk(4), walk(1))
        hidden: true
  - name: first_bus
    points: 2
    cases:
      - first_bus(12, 7.5)
  - name: estimate_pi
    points: 3
    cases:
      - estimate_pi(3)
