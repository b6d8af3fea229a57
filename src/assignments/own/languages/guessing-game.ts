// The example of a whole program, as far as it is the same in every language.

import { translated } from '../../../i18n/translated.ts';

/** `model` is the name of the model's file, and `means` what the students write it with. */
export const GUESSING_GAME = translated(
  () => (model: string, means: string) => ({
    'assignment.yaml': `title: Guess my number
credit: checks
# Students must show the numbers that ${model} shows, and say what it says with these words.
words:
  higher: [higher, bigger, too low, too small, hoger, te laag]
  lower: [lower, smaller, too high, too big, lager, te hoog]
  right: [right, correct, well done, you got it, juist, goed, geraden]
ignore: [higher or lower, hoger of lager]
parts:
  # A case without code runs the whole program. Here it types the highest number, and then guesses.
  - name: hints
    points: 1
    cases:
      - input: [4, 0, 9]
  - name: game
    points: 3
    cases:
      - input: [4, 1, 2, 3, 4]
      # Students do not get a hidden case in their handout.
      - input: [5, 3, 5, 1, 4, 2]
        hidden: true
`,
    'statement.md': `Write a guessing game, with ${means}. The wording is yours.

1. Ask for the highest number, and draw a secret whole number from 1 up to and including that.
2. Ask for a guess. If it is wrong, say whether the secret is **higher** or **lower**, and ask again. That also goes for a guess outside the range.
3. Once the guess is **correct**, say so, and show how many guesses it took.
`,
  }),
  () => (model, means) => ({
    'assignment.yaml': `title: Raad mijn getal
credit: checks
# Leerlingen tonen dezelfde getallen als ${model}, en zeggen hetzelfde met deze woorden.
words:
  hoger: [hoger, groter, te laag, te klein, higher, too low]
  lager: [lager, kleiner, te hoog, te groot, lower, too high]
  juist: [juist, goed, geraden, gefeliciteerd, proficiat, correct, right]
ignore: [hoger of lager, higher or lower]
parts:
  # Een test zonder code voert het hele programma uit. Deze typen het hoogste getal, en raden dan.
  - name: hints
    points: 1
    cases:
      - input: [4, 0, 9]
  - name: spel
    points: 3
    cases:
      - input: [4, 1, 2, 3, 4]
      # Een verborgen test komt niet in het bestand voor de leerlingen.
      - input: [5, 3, 5, 1, 4, 2]
        hidden: true
`,
    'statement.md': `Schrijf een raadspel, met ${means}. Je kiest zelf je woorden.

1. Vraag het hoogste getal, en trek een geheim geheel getal van 1 tot en met dat getal.
2. Laat de speler raden. Is het fout, zeg dan of het geheime getal **hoger** of **lager** is, en vraag opnieuw. Dat geldt ook voor een poging buiten het bereik.
3. Is de poging **juist**, zeg dat dan, en toon hoeveel pogingen er nodig waren.
`,
  }),
);
