// The homework code. Users keep these, so the format is fixed: see docs/maths.md.

import { requireOneOf, requireText } from '../../arguments.ts';
import { CODE_LENGTH, symbolsOf, type CodeKind } from '../../formats/codes/scan.ts';
import {
  isSound,
  PREFIXES,
  readCode,
  writeCode,
  type CodeFormat,
} from '../../formats/codes/symbols.ts';
import { requireWhole, SAFE } from '../../limits.ts';
import { forEachQuestion, QUESTIONS, type Four, type QuestionIndex } from '../exam.ts';
import { LETTERS } from '../sets/set-code.ts';
import { HELP, type QuestionResult } from '../steps/progress.ts';
import { pointsFor, type SlipKind } from '../steps/scheme.ts';
import { MARK_LENGTH, PUPIL_NUMBERS, type HomeworkResult } from './homework.ts';

/** A code counts no further: this many stands for this many or more. */
export const MOST_TRIES = 7;

/** A code holds a slip as its place in these lists. */
export const SLIPS: Four<readonly (SlipKind | null)[]> = [
  [null, 'counts-zeros', 'rises-through-zero', 'misses-final-zero', 'miscounts', 'misadds'],
  [null, 'not-the-middle', 'ruled-out', 'wrong-end', 'series-missing', 'other-turn-counts'],
  [null, 'exponents', 'other-powers', 'exponent-for-m', 'other-bound'],
  [
    null,
    'wrong-start',
    'misrounds',
    'not-halved',
    'stops-early',
    'other-worst-case',
    'other-reason',
  ],
];

const basesOf = (question: QuestionIndex): number[] => [
  pointsFor(question) + 1,
  MOST_TRIES + 1,
  HELP.length,
  SLIPS[question].length,
];

const FORMAT: CodeFormat = {
  name: 'homework',
  bases: [LETTERS.length, LETTERS.length, ...QUESTIONS.flatMap(basesOf), PUPIL_NUMBERS],
};

export const HOMEWORK_CODE: CodeKind = {
  prefix: PREFIXES.homework,
  isSound,
  // Homework is handed out as a link.
  isHandOut: () => false,
  isLookAlike,
};

/** Dutch classes start with an H too: havo-4a, H4B2. A damaged code is nearly whole, or cleanly cut off. */
function isLookAlike(text: string): boolean {
  const symbols = symbolsOf(text);
  const strangers = symbols.match(/[01IO]/g)?.length ?? 0;
  const isNearlyWhole =
    symbols.length >= CODE_LENGTH - 2 && strangers <= 2 && !symbols.startsWith('HAVO');
  const isCutOff = strangers === 0 && /^(?:\w{4}\W)+\w{0,4}$|^\w{12,}$/.test(text);
  return symbols.startsWith(PREFIXES.homework) && !isNearlyWhole && !isCutOff;
}

export function encodeHomework({ mark, pupil, questions }: HomeworkResult): string {
  const letters = requireText('mark', mark);
  return writeCode(FORMAT, [
    ...[letters.slice(0, 1), letters.slice(1)].map((one) =>
      placeOf('mark', one, Array.from(LETTERS)),
    ),
    ...QUESTIONS.flatMap((question) => {
      const { points, tries, help, slip } = questions[question];
      return [
        requireWhole('points', points, { min: 0, max: pointsFor(question) }),
        Math.min(MOST_TRIES, requireWhole('tries', tries, { min: 0, max: SAFE.max })),
        placeOf('help', help, HELP),
        placeOf('slip', slip, SLIPS[question]),
      ];
    }),
    requireWhole('pupil', pupil, { min: 0, max: PUPIL_NUMBERS - 1 }),
  ]);
}

/** Reads a code in any letter case, with or without dashes and spaces. */
export function decodeHomework(typed: string): HomeworkResult {
  const digits = readCode(FORMAT, requireText('code', typed));
  const letters = digits.splice(0, MARK_LENGTH).map((place) => LETTERS.charAt(place));
  const questions = forEachQuestion((question): QuestionResult => {
    const [points = 0, tries = 0, help = 0, slip = 0] = digits.splice(0, basesOf(question).length);
    return { points, tries, help: HELP[help] ?? 'none', slip: SLIPS[question][slip] ?? null };
  });
  return { mark: letters.join(''), pupil: digits[0] ?? 0, questions };
}

function placeOf<Value>(name: string, value: Value, values: readonly Value[]): number {
  return values.indexOf(requireOneOf(name, value, values));
}
