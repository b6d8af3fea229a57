import { translated } from '../../i18n/translated.ts';
import type { Conflict } from '../match.ts';
import { CORRECT, sizeOf, TOO_HIGH, TOO_LOW, type Answer, type Range } from '../rules.ts';

// Mind the direction: the thinker speaks of the secret, a hint of the guess.
const TYPED_ANSWERS: readonly [RegExp, Answer][] = [
  [/^(h|hoger|higher)$/, TOO_LOW],
  [/^(l|lager|lower)$/, TOO_HIGH],
  [/^(g|goed|goed geraden|c|correct)$/, CORRECT],
];

/** A thinker's answer, typed in either language. */
export function parseAnswer(typed: string): Answer | undefined {
  const word = typed.trim().toLowerCase().replace(/[.!]$/, '');
  return TYPED_ANSWERS.find(([pattern]) => pattern.test(word))?.[1];
}

export const playText = translated(
  ({ number, count }) => {
    const span = ({ low, high }: Range): string => `from ${number(low)} to ${number(high)}`;
    const turns = (value: number): string => count(value, 'turn', 'turns');
    return {
      about: 'play guess the number',
      flags: {
        think: 'you think of a number, the computer guesses',
        duo: 'two people: one types the secret unseen',
        evasive: 'the computer fixes no secret and dodges as long as it can',
      },
      answers: { [CORRECT]: 'Correct', [TOO_LOW]: 'Higher', [TOO_HIGH]: 'Lower' },
      intro: {
        solo: (range: Range) => `I am thinking of a number ${span(range)}.`,
        think: (range: Range) => `Think of a number ${span(range)}. I will guess it.`,
        duo: (range: Range) => `One of you picks a number ${span(range)}, the other guesses.`,
        evasive: (range: Range) =>
          `Guess my number ${span(range)}. I keep changing my mind, but I never lie.`,
      },
      turnLimit: (limit: number) => `The limit is ${turns(limit)}.`,
      secret: 'The secret',
      askSecret: 'Thinker, type the secret (it stays hidden): ',
      badSecret: (range: Range) => `The secret must be a whole number ${span(range)}.`,
      guess: 'Your guess',
      askGuess: (turn: number) => `Turn ${turn}, your guess: `,
      myGuess: (turn: number, guess: number) => `Turn ${turn}: is it ${number(guess)}?`,
      answerChoices: '(higher/lower/correct)',
      badAnswer:
        'Say higher if your number is higher, lower if it is lower, or correct. h, l or c will do.',
      ruledOut: (guess: number, possible: Range) =>
        `The hints had already ruled out ${number(guess)}: ` +
        (sizeOf(possible) === 1 ? 'only one number was left' : `it had to be ${span(possible)}`) +
        '. The turn still counts.',
      found: (secret: number, taken: number) => `Found ${number(secret)} in ${turns(taken)}.`,
      outOfTurns: 'No turns are left.',
      secretWas: (secret: number) => `The secret was ${number(secret)}.`,
      stillPossible: (possible: Range) =>
        sizeOf(possible) === 1
          ? `It could only have been ${number(possible.low)}.`
          : `It could still be any number ${span(possible)}.`,
      halving: (path: readonly number[]) =>
        `Halving takes ${turns(path.length)} on this secret: ${path.map((guess) => number(guess)).join(' → ')}.`,
      worstCase: (least: number) =>
        `Against me nobody takes fewer than ${turns(least)}, and halving takes just that.`,
      conflict: ({ higherThan, lowerThan }: Conflict, range: Range) => {
        const higher = `higher than ${number(higherThan ?? 0)}`;
        const lower = `lower than ${number(lowerThan ?? 0)}`;
        if (lowerThan === null)
          return `That cannot be: you said ${higher}, but the highest number is ${number(range.high)}.`;
        if (higherThan === null)
          return `That cannot be: you said ${lower}, but the lowest number is ${number(range.low)}.`;
        return `That cannot be: you said ${higher} and ${lower}, and no number lies between them.`;
      },
      seed: (seed: bigint) => `Seed ${seed} gives this secret again.`,
      inputEnded: 'The input ended before the game did. Give one line for each turn.',
    };
  },
  ({ number, count }) => {
    const span = ({ low, high }: Range): string => `van ${number(low)} tot en met ${number(high)}`;
    const turns = (value: number): string => count(value, 'beurt', 'beurten');
    return {
      about: 'speel getal raden',
      flags: {
        think: 'jij bedenkt een getal, de computer raadt',
        duo: 'met z’n tweeën: de een typt het getal onzichtbaar in',
        evasive: 'de computer legt geen getal vast en ontwijkt je zo lang mogelijk',
      },
      answers: { [CORRECT]: 'Goed geraden', [TOO_LOW]: 'Hoger', [TOO_HIGH]: 'Lager' },
      intro: {
        solo: (range) => `Ik denk aan een getal ${span(range)}.`,
        think: (range) => `Neem een getal ${span(range)} in gedachten. Ik ga het raden.`,
        duo: (range) => `De een kiest een getal ${span(range)}, de ander raadt.`,
        evasive: (range) =>
          `Raad mijn getal ${span(range)}. Ik mag van getal wisselen, maar mijn antwoorden blijven kloppen.`,
      },
      turnLimit: (limit) => `Het spel duurt hoogstens ${turns(limit)}.`,
      secret: 'Het geheime getal',
      askSecret: 'Bedenker, typ je getal (niemand ziet het): ',
      badSecret: (range) => `Kies een geheel getal ${span(range)}.`,
      guess: 'Je poging',
      askGuess: (turn) => `Beurt ${turn}, je poging: `,
      myGuess: (turn, guess) => `Beurt ${turn}: is het ${number(guess)}?`,
      answerChoices: '(hoger/lager/goed)',
      badAnswer:
        'Zeg hoger als jouw getal hoger is, lager als het lager is, of goed. h, l of g mag ook.',
      ruledOut: (guess, possible) =>
        `${number(guess)} was door de hints al afgevallen: ` +
        (sizeOf(possible) === 1
          ? 'er was nog maar één getal over'
          : `het moest een getal ${span(possible)} zijn`) +
        '. De beurt telt wel.',
      found: (secret, taken) => `${number(secret)} is gevonden in ${turns(taken)}.`,
      outOfTurns: 'De beurten zijn op.',
      secretWas: (secret) => `Het getal was ${number(secret)}.`,
      stillPossible: (possible) =>
        sizeOf(possible) === 1
          ? `Het kon alleen nog ${number(possible.low)} zijn.`
          : `Het kon nog elk getal ${span(possible)} zijn.`,
      halving: (path) =>
        `Met halveren vind je dit getal in ${turns(path.length)}: ${path.map((guess) => number(guess)).join(' → ')}.`,
      worstCase: (least) =>
        `Tegen mij lukt het niemand in minder dan ${turns(least)}. Met halveren haal je dat precies.`,
      conflict: ({ higherThan, lowerThan }, range) => {
        const higher = `hoger dan ${number(higherThan ?? 0)}`;
        const lower = `lager dan ${number(lowerThan ?? 0)}`;
        if (lowerThan === null)
          return `Dat kan niet: je zei ${higher}, maar het hoogste getal is ${number(range.high)}.`;
        if (higherThan === null)
          return `Dat kan niet: je zei ${lower}, maar het laagste getal is ${number(range.low)}.`;
        return `Dat kan niet: je zei ${higher} en ${lower}, en daar zit geen getal tussen.`;
      },
      seed: (seed) => `Met seed ${seed} krijg je dit getal opnieuw.`,
      inputEnded: 'De invoer hield op voordat het spel klaar was. Geef voor elke beurt één regel.',
    };
  },
);
