// The fields in which a pupil works a question through, and what is said about them.

import { translated } from '../../i18n/translated.ts';
import type { ExamTask } from '../exam.ts';
import { REASONS, type Reason, type StepName } from '../steps/scheme.ts';

export const stepsText = translated(
  ({ count }) => ({
    titles: {
      equal: 'How many have all digits the same?',
      rising: 'How many go up?',
      falling: 'How many go down?',
      total: 'How many is that in all?',
      series: 'A series of guesses for each number of turns',
      turnCounts: 'So which numbers of turns are possible?',
      powers: 'Between which two powers of two does n − 1 lie?',
      bound: 'So what is m?',
      table: 'The numbers left, at most, before each turn',
      worstCase: 'So how many turns are always enough?',
      reason: 'Why does the formula give more?',
    } satisfies Record<StepName, string>,
    series: (number: number) => `Series ${number}`,
    seriesHelp: 'Type the guesses in order, with commas or spaces between them.',
    powers: ['Lower power', 'Higher power'],
    turn: (number: number) => `Turn ${number}`,
    reasons: {
      'full-half':
        'It supposes that a full half is left each turn, but the guess itself drops out.',
      'last-turn': 'It adds a turn for naming the secret, and the table leaves that turn out.',
      'wrong-middle': 'It adds a turn in case you take the wrong one of two middle numbers.',
      'includes-n': 'It supposes that the secret can also be n itself.',
    } satisfies Record<Reason, string>,
    right: 'Correct!',
    carried: 'This follows from your earlier step, so it keeps its point. Look at that step again.',
    unreadable: {
      number: 'This cannot be read for certain. Type just the number, such as 7.',
      list: 'This cannot be read for certain. Type just the numbers, such as 7, 8, 9.',
      power: 'This cannot be read for certain. Type one power in each field, such as 8 or 2^3.',
    },
    unreadableSeries: (number: number) =>
      `Series ${number} cannot be read for certain. Type just the guesses, such as 7, 8, 9.`,
    worth: (points: number) => count(points, 'point', 'points'),
    score: (points: number, outOf: number) => `${points} of ${count(outOf, 'point', 'points')}`,
    stands: (points: number) =>
      `You looked at the answer, so this question stays at ${count(points, 'point', 'points')}.`,
  }),
  ({ count }) => ({
    titles: {
      equal: 'Hoeveel hebben allemaal gelijke cijfers?',
      rising: 'Hoeveel gaan er omhoog?',
      falling: 'Hoeveel gaan er omlaag?',
      total: 'Hoeveel zijn dat er samen?',
      series: 'Een rijtje pogingen voor elk aantal beurten',
      turnCounts: 'Hoeveel beurten kan het spel dus duren?',
      powers: 'Tussen welke twee machten van twee ligt n − 1?',
      bound: 'Wat is m dus?',
      table: 'Hoeveel getallen zijn er vóór elke beurt hoogstens over?',
      worstCase: 'Hoeveel beurten zijn dus altijd genoeg?',
      reason: 'Waarom komt de formule hoger uit?',
    },
    series: (number) => `Rijtje ${number}`,
    seriesHelp: 'Typ de pogingen op volgorde, met komma’s of spaties ertussen.',
    powers: ['Kleinste macht', 'Grootste macht'],
    turn: (number) => `Beurt ${number}`,
    reasons: {
      'full-half': 'De formule rekent elke beurt met een volle helft, maar de poging zelf valt af.',
      'last-turn': 'De formule telt een beurt om het getal te noemen, en de tabel telt die niet.',
      'wrong-middle':
        'De formule telt een beurt extra voor als je het verkeerde middelste getal kiest.',
      'includes-n': 'De formule gaat ervan uit dat het geheime getal ook n zelf kan zijn.',
    },
    right: 'Goed zo!',
    carried: 'Goed doorgerekend, dus dit punt krijg je. Kijk nog eens naar de stap ervoor.',
    unreadable: {
      number: 'Dit is niet met zekerheid te lezen. Typ alleen het getal, bijvoorbeeld 7.',
      list: 'Dit is niet met zekerheid te lezen. Typ alleen de getallen, bijvoorbeeld 7, 8, 9.',
      power: 'Dit is niet met zekerheid te lezen. Typ in elk vak één macht, bijvoorbeeld 8 of 2^3.',
    },
    unreadableSeries: (number) =>
      `Rijtje ${number} is niet met zekerheid te lezen. Typ alleen de pogingen, bijvoorbeeld 7, 8, 9.`,
    worth: (points) => count(points, 'punt', 'punten'),
    score: (points, outOf) => `${points} van de ${count(outOf, 'punt', 'punten')}`,
    stands: (points) =>
      `Je hebt het antwoord bekeken, dus deze vraag blijft op ${count(points, 'punt', 'punten')} staan.`,
  }),
);

/** The reasons to choose from, with the true one in a place that depends on the version. */
export function reasonsFor({ n }: ExamTask): Reason[] {
  const cut = n % REASONS.length;
  return [...REASONS.slice(cut), ...REASONS.slice(0, cut)];
}
