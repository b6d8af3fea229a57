title: Guess the number in C#
credit: checks
parts:
  # The input is the highest number, and then the guesses.
  - name: hints
    points: 4
    cases:
      - name: too-high # never guessed, so neither the count nor the draw matters
        input: [4, 6, 9]
      - name: outside
        input: [4, 0, 5]
      - name: halfway
        input: [5, 3]
  - name: game
    points: 6
    cases:
      - name: first-try
        input: [1, 1]
      - name: upwards
        input: [4, 1, 2, 3, 4]
      - name: back-and-forth
        input: [5, 3, 5, 1, 4, 2]
      - name: same-guess-twice
        input: [3, 2, 2, 3, 1]
        hidden: true
      - name: two-digits # as text, 9 would come after 10
        input: [12, 9, 10, 12, 11]
        hidden: true
words:
  higher:
    - higher
    - bigger
    - larger
    - greater
    - more
    - too low
    - too small
    - too little
    - go higher
    - guess higher
    - try higher
    - try a higher
    - try a bigger
    - guess a higher
    - pick a higher
    - aim higher
    - my number is higher
    - secret number is higher
    - higher than your guess
    - lower than my number
    - smaller than my number
    - lower than the secret
    - go up
    - hoger
    - groter
    - meer
    - omhoog
    - te laag
    - te klein
    - te weinig
    - ga hoger
    - raad hoger
    - mijn getal is hoger
    - geheime getal is hoger
    - probeer hoger
    - probeer een hoger
    - kies een hoger
    - je moet hoger
    - lager dan mijn getal
    - kleiner dan mijn getal
    - lager dan het geheime getal
  lower:
    - lower
    - smaller
    - less
    - too high
    - too big
    - too large
    - too much
    - go lower
    - guess lower
    - try lower
    - try a lower
    - try a smaller
    - guess a lower
    - pick a lower
    - aim lower
    - my number is lower
    - secret number is lower
    - lower than your guess
    - higher than my number
    - bigger than my number
    - higher than the secret
    - go down
    - lager
    - kleiner
    - minder
    - omlaag
    - te hoog
    - te groot
    - te veel
    - teveel
    - ga lager
    - raad lager
    - mijn getal is lager
    - geheime getal is lager
    - probeer lager
    - probeer een lager
    - kies een lager
    - je moet lager
    - hoger dan mijn getal
    - groter dan mijn getal
    - hoger dan het geheime getal
  right:
    - right
    - correct
    - correctly
    - congratulations
    - congrats
    - well done
    - you got it
    - you guessed it
    - you found
    - you win
    - you won
    - spot on
    - bingo
    - hooray
    - goed
    - juist
    - geraden
    - gevonden
    - gewonnen
    - gefeliciteerd
    - proficiat
    - klopt
    - raak
    - bravo
    - hoera
    - je hebt hem
  1:
    - first try
    - one guess
    - one try
    - one attempt
    - in one go
    - in één keer
    - in één poging
    - in één beurt
ignore:
  - higher or lower
  - lower or higher
  - too high or too low
  - too low or too high
  - once more
  - not right
  - not correct
  - not quite right
  - hoger of lager
  - lager of hoger
  - te hoog of te laag
  - te laag of te hoog
  - niet goed
  - niet juist
  - niet correct
  - niet geraden
  - fout geraden
  - verkeerd geraden
  - klopt niet
