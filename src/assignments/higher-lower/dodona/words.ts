import { translated } from '../../../i18n/translated.ts';
import { TYPED } from './suite.ts';

const EXAMPLE = `\`\`\`python
>>> spel = HogerLager(0, 100, 1000)
>>> random.seed(50)
>>> gemiddeld_aantal_beurten(spel, SpelerDom(), 1000)
101.088
\`\`\``;

export const dodonaText = translated(
  () => ({
    about: 'write higher-lower as an exercise for Dodona',
    out: 'folder to write the exercise to',
    written: (folder: string) =>
      `The exercise is in ${folder}. Add that folder to your Dodona repository.`,
    name: 'Higher-lower',
    tabs: { example: 'Example', bounds: 'Other bounds', limit: 'Turn limit', hints: 'Hints' },
    loading: 'Your code is loaded.',
    anyOutput: 'You may print what you like.',
    hintsHeard: 'the hints that the player gets',
    endless: 'Your code does not end. Look for an endless loop.',
    description: `How much does a plan help when you have to guess a number? You will program a guessing game and three players, and measure how many turns each needs.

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

Write a function \`gemiddeld_aantal_beurten(spel, speler, aantal)\` that plays \`aantal\` games and returns the mean number of turns, not rounded.

### What the tests rely on

The tests set a seed and compare exact figures, so your draws must be exactly these:

- \`SpelerDom\` and \`SpelerRandom\` make one \`random.randint\` for every guess, also when only one number is left. \`SpelerSlim\` draws nothing.
- \`speel\` itself keeps to the limit: it asks for at most \`max\` guesses, and returns at most \`max\`.
- Your classes and your function draw from the module \`random\` itself, and never call \`random.seed\` or \`input\`.

### Trying out your code

You may use \`print\` anywhere. Code outside your classes and your function, such as the example below, runs before every test. It must end quickly, without an error and without \`exit()\`. An \`input()\` there gets the answer \`${TYPED.line}\`, at most ${TYPED.times} times. Put anything else, such as a game that you play yourself, under \`if __name__ == "__main__":\`. The tests skip that.

### Example

${EXAMPLE}
`,
  }),
  () => ({
    about: 'zet hoger-lager klaar als oefening voor Dodona',
    out: 'map waar de oefening komt',
    written: (folder) => `De oefening staat in ${folder}. Zet die map in je Dodona-repository.`,
    name: 'Hoger-lager',
    tabs: { example: 'Voorbeeld', bounds: 'Andere grenzen', limit: 'Maximum', hints: 'Hints' },
    loading: 'Je code wordt geladen.',
    anyOutput: 'Je mag printen wat je wilt.',
    hintsHeard: 'de hints die de speler krijgt',
    endless: 'Je code stopt niet. Zoek naar een oneindige lus.',
    description: `Hoeveel scheelt een goed plan als je een getal moet raden? Je programmeert een raadspel en drie spelers, en meet hoeveel beurten elke speler nodig heeft.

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

Schrijf een functie \`gemiddeld_aantal_beurten(spel, speler, aantal)\` die \`aantal\` spellen speelt en het gemiddelde aantal beurten teruggeeft, zonder afronden.

### Waar de tests van uitgaan

De tests stellen een seed in en vergelijken exacte uitkomsten. Je moet je toevalsgetallen dus precies zo trekken:

- \`SpelerDom\` en \`SpelerRandom\` gebruiken voor elke poging één keer \`random.randint\`, ook als er nog maar één getal over is. \`SpelerSlim\` gebruikt geen toevalsgetallen.
- \`speel\` bewaakt zelf het maximum: de methode vraagt hoogstens \`max\` pogingen en geeft hoogstens \`max\` terug.
- Je klassen en je functie halen hun toevalsgetallen uit de module \`random\` zelf, en roepen nooit \`random.seed\` of \`input\` aan.

### Je code uitproberen

Je mag overal \`print\` gebruiken. Code buiten je klassen en je functie, zoals het voorbeeld hieronder, wordt vóór elke test uitgevoerd. Die code moet snel klaar zijn, zonder foutmelding en zonder \`exit()\`. Een \`input()\` krijgt daar het antwoord \`${TYPED.line}\`, hoogstens ${TYPED.times} keer. Zet al het andere, zoals een spel dat je zelf speelt, onder \`if __name__ == "__main__":\`. Dat slaan de tests over.

### Voorbeeld

${EXAMPLE}
`,
  }),
);
