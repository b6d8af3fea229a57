import { Scalar, stringify } from 'yaml';
import type { NamedText } from '../../../formats/html.ts';
import { LANGUAGES, type Language } from '../../../i18n/language.ts';
import { translated } from '../../../i18n/translated.ts';
import { dodonaContexts, TOPICS, type Testcase } from './suite.ts';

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
    description: `How much does a plan help when you have to guess a number? You will program a guessing game and three players, and measure how many turns each needs.

### The game

Write a class \`HogerLager\`. It is made with three whole numbers: the bounds \`a\` and \`b\`, both included, and the turn limit \`max\`. Its method \`speel(speler)\` plays one game:

1. Draw the secret with one \`random.randint(a, b)\`.
2. Get the first guess with \`speler.eerste_poging(a, b)\`.
3. While the guess is wrong and turns remain, get the next with \`speler.nieuwe_poging(hint)\`. The hint is \`1\` if the last guess was **too high** and \`-1\` if it was **too low**.
4. Return the number of guesses, the right one included. A lost game counts as \`max\`.

### The players

Each player is a class that is made without arguments, and has the two methods above. One player plays many games: \`eerste_poging\` starts a new one. A wrong guess is no longer possible.

- \`SpelerDom\` ignores the hints, and draws every guess from \`a\` to \`b\`.
- \`SpelerRandom\` draws every guess from the numbers still possible.
- \`SpelerSlim\` names the middle of the numbers still possible, rounded down.

### The mean

Write a function \`gemiddeld_aantal_beurten(spel, speler, aantal)\` that plays \`aantal\` games and returns the mean number of turns, not rounded.

### What the tests rely on

The tests set a seed and compare exact figures, so your draws must be exactly these:

- \`SpelerDom\` and \`SpelerRandom\` make one \`random.randint\` for every guess, also when only one number is left. \`SpelerSlim\` draws nothing.
- \`speel\` itself keeps to the limit: it asks for at most \`max\` guesses, and returns at most \`max\`.
- Your code never calls \`random.seed\`.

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
    description: `Hoeveel scheelt een goed plan als je een getal moet raden? Je programmeert een raadspel en drie spelers, en meet hoeveel beurten elke speler nodig heeft.

### Het spel

Schrijf een klasse \`HogerLager\`. Je maakt een spel met drie gehele getallen: de grenzen \`a\` en \`b\`, die allebei meedoen, en het hoogste aantal beurten \`max\`. De methode \`speel(speler)\` speelt één spel:

1. Loot het geheime getal met één keer \`random.randint(a, b)\`.
2. Vraag de eerste gok met \`speler.eerste_poging(a, b)\`.
3. Is de gok fout en zijn er nog beurten, vraag dan de volgende met \`speler.nieuwe_poging(hint)\`. De hint is \`1\` als de vorige gok **te hoog** was en \`-1\` als die **te laag** was.
4. Geef het aantal gokken terug; de goede telt mee. Een verloren spel telt als \`max\`.

### De spelers

Elke speler is een klasse die je zonder argumenten maakt en die de twee methoden van hierboven heeft. Eén speler speelt een heleboel spellen: met \`eerste_poging\` begint een nieuw spel. Een foute gok valt af.

- \`SpelerDom\` trekt zich niets aan van de hints en loot elke gok van \`a\` tot en met \`b\`.
- \`SpelerRandom\` loot elke gok uit de getallen die nog kunnen.
- \`SpelerSlim\` noemt het midden van de getallen die nog kunnen, naar beneden afgerond.

### Het gemiddelde

Schrijf een functie \`gemiddeld_aantal_beurten(spel, speler, aantal)\` die \`aantal\` spellen speelt en het gemiddelde aantal beurten teruggeeft, zonder afronden.

### Waar de tests van uitgaan

De tests stellen een seed in en vergelijken exacte uitkomsten. Je moet dus precies zo loten:

- \`SpelerDom\` en \`SpelerRandom\` gebruiken voor elke gok één keer \`random.randint\`, ook als er nog maar één getal over is. \`SpelerSlim\` loot niet.
- \`speel\` bewaakt zelf het maximum: de methode vraagt hoogstens \`max\` gokken en geeft hoogstens \`max\` terug.
- Je code roept nooit \`random.seed\` aan.

### Voorbeeld

${EXAMPLE}
`,
  }),
);

/** The files of the exercise. `language` is that of the tabs; the descriptions come in both. */
export function dodonaExercise(solution: string, language: Language): NamedText[] {
  const config = {
    type: 'exercise',
    access: 'private',
    description: { names: { nl: dodonaText.nl.name, en: dodonaText.en.name } },
    programming_language: 'python',
    evaluation: { handler: 'tested', test_suite: 'suite.yaml' },
  };
  const contexts = dodonaContexts();
  const tabs = TOPICS.map((topic) => ({
    tab: dodonaText[language].tabs[topic],
    contexts: contexts[topic].map((testcases) => ({ testcases: testcases.map(forYaml) })),
  }));
  return [
    { name: 'config.json', content: `${JSON.stringify(config, null, 2)}\n` },
    ...LANGUAGES.map((each) => ({
      name: `description/description.${each}.md`,
      content: dodonaText[each].description,
    })),
    { name: 'solution/solution.py', content: solution },
    { name: 'evaluation/suite.yaml', content: stringify(tabs) },
  ];
}

/** TESTed tells 1.0 from 1. */
function forYaml(testcase: Testcase): object {
  if (!('isFloat' in testcase)) return testcase;
  return {
    expression: testcase.expression,
    return: Object.assign(new Scalar(testcase.return), { minFractionDigits: 1 }),
  };
}
