import type { Task } from '../../grading/assignment.ts';
import { DUTCH_NAMES } from '../../guess/players/built-in.ts';
import { translated } from '../../i18n/translated.ts';

export const EXAMPLE = `\`\`\`python
>>> spel = HogerLager(0, 100, 1000)
>>> random.seed(50)
>>> gemiddeld_aantal_beurten(spel, SpelerDom(), 1000)
101.088
\`\`\``;

/** What to write, wherever it is marked. */
export const RULES = {
  en: `How much does a plan help when you have to guess a number? You will program a guessing game and three players, and measure how many turns each needs.

### The game

Write a class \`HogerLager\`. It is made with three whole numbers: the bounds \`a\` and \`b\`, both included, and the turn limit \`max\`. Its method \`speel(speler)\` plays one game:

1. Draw the secret with one \`random.randint(a, b)\`.
2. Get the first guess with \`speler.eerste_poging(a, b)\`.
3. While the guess is wrong and turns remain, get the next with \`speler.nieuwe_poging(hint)\`. The hint is \`1\` if the last guess was **too high** and \`-1\` if it was **too low**, and never any other number.
4. Return the number of guesses, the right one included. A lost game counts as \`max\`.

### The players

Each player is a class that is made without arguments, and has the two methods above. One player plays many games: \`eerste_poging\` starts a new one. A guess is an \`int\`, and a wrong guess is no longer possible.

- \`SpelerDom\` ignores the hints, and draws every guess from \`a\` to \`b\`.
- \`SpelerRandom\` draws every guess from the numbers still possible.
- \`SpelerSlim\` names the middle of the numbers still possible, rounded down.

### The mean

Write a function \`gemiddeld_aantal_beurten(spel, speler, aantal)\` that plays \`aantal\` games and returns the mean number of turns, not rounded.`,
  nl: `Hoeveel scheelt een goed plan als je een getal moet raden? Je programmeert een raadspel en drie spelers, en meet hoeveel beurten elke speler nodig heeft.

### Het spel

Schrijf een klasse \`HogerLager\`. Je maakt een spel met drie gehele getallen: de grenzen \`a\` en \`b\`, die allebei meedoen, en het hoogste aantal beurten \`max\`. De methode \`speel(speler)\` speelt één spel:

1. Kies het geheime getal: één toevalsgetal uit \`random.randint(a, b)\`.
2. Vraag de eerste poging met \`speler.eerste_poging(a, b)\`.
3. Is de poging fout en zijn er nog beurten, vraag dan de volgende met \`speler.nieuwe_poging(hint)\`. De hint is \`1\` als de vorige poging **te hoog** was en \`-1\` als die **te laag** was, en nooit een ander getal.
4. Geef het aantal pogingen terug; de goede telt mee. Een verloren spel telt als \`max\`.

### De spelers

Elke speler is een klasse die je zonder argumenten maakt en die de twee methoden van hierboven heeft. Eén speler speelt een heleboel spellen: met \`eerste_poging\` begint een nieuw spel. Een poging is een \`int\`, en een fout geraden getal valt af.

- \`SpelerDom\` trekt zich niets aan van de hints en neemt voor elke poging een toevalsgetal van \`a\` tot en met \`b\`.
- \`SpelerRandom\` neemt voor elke poging een toevalsgetal uit de getallen die nog kunnen.
- \`SpelerSlim\` noemt het midden van de getallen die nog kunnen, naar beneden afgerond.

### Het gemiddelde

Schrijf een functie \`gemiddeld_aantal_beurten(spel, speler, aantal)\` die \`aantal\` spellen speelt en het gemiddelde aantal beurten teruggeeft, zonder afronden.`,
};

const PLAYER = (name: string): string => `class ${name}:
    def eerste_poging(self, a, b):
        pass

    def nieuwe_poging(self, hint):
        pass
`;

const starter = (fillIn: string, tryOut: string): string => `# ${fillIn}
import random


class HogerLager:
    def __init__(self, a, b, max):
        pass

    def speel(self, speler):
        pass


${Object.values(DUTCH_NAMES).map(PLAYER).join('\n\n')}

def gemiddeld_aantal_beurten(spel, speler, aantal):
    pass


# ${tryOut}
if __name__ == "__main__":
    spel = HogerLager(0, 100, 1000)
    random.seed(50)
    print(gemiddeld_aantal_beurten(spel, SpelerDom(), 1000))
`;

const FILE_NAME = 'hoger_lager.py';

export const TASK = translated<Task>(
  () => ({
    title: 'Higher-lower',
    statement: `${RULES.en}

### Example

${EXAMPLE}

From the same seed, \`SpelerRandom\` gets 7.5 and \`SpelerSlim\` 5.868. Another fair way of drawing gives other figures, and is right too.
`,
    starter: starter(
      'Put your own code in the place of each pass.',
      'Try your code out here. This part is not marked.',
    ),
    fileName: FILE_NAME,
  }),
  () => ({
    title: 'Hoger-lager',
    statement: `${RULES.nl}

### Voorbeeld

${EXAMPLE}

Met dezelfde seed komt \`SpelerRandom\` op 7.5 en \`SpelerSlim\` op 5.868. Kies je je toevalsgetallen op een andere eerlijke manier, dan krijg je andere uitkomsten. Dat is ook goed.
`,
    starter: starter(
      'Vervang elke pass door je eigen code.',
      'Hier kun je je code uitproberen. Dit deel wordt niet nagekeken.',
    ),
    fileName: FILE_NAME,
  }),
);
