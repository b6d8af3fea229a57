import { translated } from '../../i18n/translated.ts';
import type { Foul, FoulKind } from '../referee.ts';
import type { Rules } from '../rules.ts';

type Fouls = Record<FoulKind, (foul: Foul, rules: Rules, seconds: number) => string>;

export const refereeText = translated(
  ({ number, count }) => ({
    about: 'judge a guessing program in any language, over stdin and stdout',
    flags: {
      command: 'the program and its arguments, after --',
      timeLimit: 'seconds for each guess',
      all: 'try every secret',
    },
    verdicts: {
      accepted: 'Accepted',
      'wrong-answer': 'Wrong answer',
      'time-limit': 'Time limit exceeded',
      crash: 'Crash',
    },
    accepted: (games: number, mean: number, worst: number) =>
      `${count(games, 'game', 'games')} won. Turns: ${number(mean, 3)} on average, ${number(worst)} at worst.`,
    fouls: {
      'not-a-number': ({ detail }) =>
        `The program printed "${detail}". Print only a whole number on each line.`,
      'out-of-range': ({ detail }, { low, high }) =>
        `The guess ${detail} is outside ${number(low)} to ${number(high)}.`,
      'out-of-turns': (_, { maxTurns }) =>
        `The secret was not found in ${count(maxTurns, 'turn', 'turns')}.`,
      'late-output': ({ detail }) =>
        `After "correct" the program still printed "${detail}". It must just exit.`,
      'early-exit': () => 'The program exited before it had found the secret.',
      'bad-exit': ({ detail }) =>
        `The program must end with exit code 0, but ended with ${detail}.`,
      silence: ({ turns }, _, seconds) =>
        `No guess came within ${number(seconds)} s.` +
        (turns.length > 0
          ? ''
          : ' The program speaks first. Does it flush its output after each line, as print(guess, flush=True) does?'),
      'no-exit': (_, __, seconds) =>
        `After "correct" the program did not exit within ${number(seconds)} s.`,
    } satisfies Fouls,
    game: (secret: number | null) =>
      secret === null
        ? 'The game against the evasive thinker:'
        : `The game with secret ${number(secret)}:`,
    stderr: 'The program wrote on stderr:',
    seed: (seed: bigint) => `Seed ${seed} gives the same secrets again.`,
  }),
  ({ number, count }) => ({
    about: 'beoordeel een raadprogramma in elke programmeertaal, via stdin en stdout',
    flags: {
      command: 'het programma met zijn argumenten, achter --',
      timeLimit: 'aantal seconden per poging',
      all: 'probeer elk geheim getal',
    },
    verdicts: {
      accepted: 'Goedgekeurd',
      'wrong-answer': 'Fout antwoord',
      'time-limit': 'Tijd overschreden',
      crash: 'Gestopt met een fout',
    },
    accepted: (games, mean, worst) =>
      `${count(games, 'spel', 'spellen')} gewonnen. Beurten: gemiddeld ${number(mean, 3)}, hoogstens ${number(worst)}.`,
    fouls: {
      'not-a-number': ({ detail }) =>
        `Het programma printte "${detail}". Zet op elke regel alleen een geheel getal.`,
      'out-of-range': ({ detail }, { low, high }) =>
        `De poging ${detail} valt buiten ${number(low)} tot en met ${number(high)}.`,
      'out-of-turns': (_, { maxTurns }) =>
        `Het getal is niet gevonden in ${count(maxTurns, 'beurt', 'beurten')}.`,
      'late-output': ({ detail }) =>
        `Na "correct" printte het programma nog "${detail}". Het moet dan gewoon stoppen.`,
      'early-exit': () => 'Het programma stopte voordat het getal gevonden was.',
      'bad-exit': ({ detail }) =>
        `Het programma moet eindigen met exitcode 0, maar eindigde met ${detail}.`,
      silence: ({ turns }, _, seconds) =>
        `Er kwam binnen ${number(seconds)} s geen poging.` +
        (turns.length > 0
          ? ''
          : ' Het programma doet de eerste poging. Stuurt het elke regel meteen door, zoals print(poging, flush=True) doet?'),
      'no-exit': (_, __, seconds) =>
        `Na "correct" stopte het programma niet binnen ${number(seconds)} s.`,
    } satisfies Fouls,
    game: (secret) =>
      secret === null
        ? 'Het spel tegen de ontwijkende bedenker:'
        : `Het spel met geheim getal ${number(secret)}:`,
    stderr: 'Het programma schreef op stderr:',
    seed: (seed) => `Met seed ${seed} krijg je dezelfde getallen opnieuw.`,
  }),
);
