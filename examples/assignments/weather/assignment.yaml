title: A month of weather
credit: checks
decimals: 1
parts:
  # The input is the number of days. No average lies near the edge between two roundings.
  - name: first-days
    points: 5
    cases:
      - name: one-day
        input: [1]
      - name: two-days
        input: [2]
      - name: a-week
        input: [7]
  - name: month
    points: 5
    cases:
      - name: frost # the last day is the coldest
        input: [11]
      - name: whole-month
        input: [30]
      - name: cooling-down # colder than the day before, but warmer than the average
        input: [23]
        hidden: true
words:
  warmer:
    - warmer
    - less cold
    - minder koud
    - hotter
    - milder
    - higher
    - above
    - hoger
    - boven
    - zachter
    - bovengemiddeld
  colder:
    - colder
    - less warm
    - cooler
    - lower
    - below
    - under
    - kouder
    - minder warm
    - koeler
    - frisser
    - lager
    - onder
    - beneden
    - ondergemiddeld
  same:
    - same
    - equal
    - equals
    - equally
    - as warm as
    - as cold as
    - exactly average
    - exactly the average
    - exactly at the average
    - exactly on the average
    - right on average
    - neither warmer nor colder
    - gelijk
    - hetzelfde
    - dezelfde
    - even warm
    - even koud
    - even hoog
    - net zo hoog
    - net zo warm
    - net zo koud
    - precies gemiddeld
    - precies het gemiddelde
    - precies op het gemiddelde
    - exact het gemiddelde
    - exact op het gemiddelde
    - niet warmer of kouder
ignore: [below zero, above zero, onder nul, boven nul]
