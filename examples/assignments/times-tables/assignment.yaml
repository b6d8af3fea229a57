title: Times tables
credit: checks
parts:
  # The input is the number of sums, and then any answers that do not depend on the sum.
  - name: sum
    points: 2
    cases:
      - name: factors # stops at the question
        input: [1]
  - name: answer
    points: 5
    cases:
      - name: right
        input: [1]
        reply: numbers[-2] * numbers[-1]
      - name: one-too-many
        input: [1]
        reply: numbers[-2] * numbers[-1] + 1
      - name: always-twelve
        input: [1, 12]
      - name: one-too-few
        input: [1]
        reply: numbers[-2] * numbers[-1] - 1
        hidden: true
  - name: quiz
    points: 3
    cases:
      - name: no-sums
        input: [0]
      - name: two-sums # the answer is right when the second factor is even
        input: [2]
        reply: numbers[-2] * numbers[-1] + numbers[-1] % 2
        weight: 2
words:
  right:
    - right
    - correct
    - good
    - great
    - excellent
    - perfect
    - well done
    - spot on
    - 'yes'
    - yep
    - yup
    - nice
    - nice one
    - awesome
    - brilliant
    - you got it
    - you nailed it
    - indeed
    - ✓
    - ✔
    - ✅
    - goed
    - juist
    - klopt
    - inderdaad
    - prima
    - top
    - super
    - bravo
    - uitstekend
    - goedzo
    - ja
    - knap
    - mooi
    - netjes
    - helemaal goed
  wrong:
    - wrong
    - incorrect
    - nope
    - oops
    - sorry
    - unfortunately
    - not right
    - not correct
    - not quite
    - not quite right
    - isn't right
    - isn't correct
    - not good
    - not the right answer
    - not the correct answer
    - too bad
    - 'no'
    - bad luck
    - hard luck
    - ✗
    - ✘
    - ❌
    - fout
    - foutje
    - foutief
    - onjuist
    - verkeerd
    - mis
    - helaas
    - jammer
    - oeps
    - nee
    - oei
    - niet goed
    - niet juist
    - niet correct
    - niet helemaal
    - niet helemaal goed
    - niet helemaal juist
    - klopt niet
    - niet het goede antwoord
    - niet het juiste antwoord
ignore:
  - good luck
  - right answer is
  - right answer was
  - correct answer is
  - correct answer was
