title: Monte Carlo
parts:
  - name: estimate_pi
    points: 2
    cases:
      - estimate_pi(10)
      - estimate_pi(100)
  - name: area
    points: 2
    cases:
      - area(20)
  - name: shared_birthday
    points: 2
    cases:
      - shared_birthday(23)
  - name: ruin
    points: 2
    cases:
      - ruin(3, 10)
      - ruin(5, 10)
  - name: collect
    points: 1
    cases:
      - collect(6)
  - name: wins_by_switching
    points: 1
    cases:
      - wins_by_switching(20)
