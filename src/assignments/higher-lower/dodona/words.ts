import { translated } from '../../../i18n/translated.ts';
import { EXAMPLE, RULES, TASK } from '../task.ts';
import { TYPED } from './suite.ts';

export const dodonaText = translated(
  () => ({
    about: 'write higher-lower as an exercise for Dodona',
    out: 'folder to write the exercise to',
    written: (folder: string) =>
      `The exercise is in ${folder}. Add that folder to your Dodona repository.`,
    name: TASK.en.title,
    tabs: { example: 'Example', bounds: 'Other bounds', limit: 'Turn limit', hints: 'Hints' },
    loading: 'Your code is loaded.',
    anyOutput: 'You may print what you like.',
    hintsHeard: 'the hints that the player gets',
    endless: 'Your code does not end. Look for an endless loop.',
    description: `${RULES.en}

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
    name: TASK.nl.title,
    tabs: { example: 'Voorbeeld', bounds: 'Andere grenzen', limit: 'Maximum', hints: 'Hints' },
    loading: 'Je code wordt geladen.',
    anyOutput: 'Je mag printen wat je wilt.',
    hintsHeard: 'de hints die de speler krijgt',
    endless: 'Je code stopt niet. Zoek naar een oneindige lus.',
    description: `${RULES.nl}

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
