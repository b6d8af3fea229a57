// The homework code. Users keep these, so both formats are fixed: see docs/maths.md.

import { requireOneOf, requireText } from '../../arguments.ts';
import { RaadlabError } from '../../errors/error.ts';
import { CODE_LENGTH, hasPrefix, symbolsOf, type CodeKind } from '../../formats/codes/scan.ts';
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
import { pointsIn } from '../steps/mark-steps.ts';
import { HELP, type QuestionResult, type StepResult } from '../steps/progress.ts';
import {
  POINTS,
  pointsFor,
  STEP_SLIPS,
  STEPS,
  type SlipKind,
  type StepName,
} from '../steps/scheme.ts';
import {
  formatOf,
  isMadeFor,
  MARK_LENGTH,
  PUPIL_NUMBERS,
  type HomeworkResult,
} from './homework.ts';

/** A code counts no further: this many stands for this many or more. */
export const MOST_TRIES = { 1: 7, 2: 5 } as const;

/** Format 1 holds a slip as its place in these lists. */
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

/** Format 2 holds a step as its place in this list: left open, right, or a slip with its points. */
function endingsOf(step: StepName): StepResult[] {
  const slipped = Array.from({ length: POINTS[step] }, (_, points) =>
    STEP_SLIPS[step].map((slip) => ({ step, points, slip })),
  );
  return [
    { step, points: 0, slip: null },
    { step, points: POINTS[step], slip: null },
    ...slipped.flat(),
  ];
}

/** How a format holds one question, next to its tries and its help. */
interface Layout {
  readonly bases: (question: QuestionIndex) => number[];
  readonly write: (question: QuestionIndex, result: QuestionResult, effort: number[]) => number[];
  readonly read: (question: QuestionIndex, digits: number[]) => QuestionResult;
}

const LAYOUTS: Record<1 | 2, Layout> = {
  1: {
    bases: (question) => [
      pointsFor(question) + 1,
      MOST_TRIES[1] + 1,
      HELP.length,
      SLIPS[question].length,
    ],
    write: (question, { points, slip }, effort) => [
      requireWhole('points', points, { min: 0, max: pointsFor(question) }),
      ...effort,
      placeOf('slip', slip, SLIPS[question]),
    ],
    read: (question, [points = 0, tries = 0, help = 0, slip = 0]) => ({
      points,
      tries,
      help: HELP[help] ?? 'none',
      slip: SLIPS[question][slip] ?? null,
    }),
  },
  2: {
    bases: (question) => [
      MOST_TRIES[2] + 1,
      HELP.length,
      ...STEPS[question].map((step) => endingsOf(step).length),
    ],
    write: (question, { steps = [] }, effort) => [
      ...effort,
      ...STEPS[question].map((step, at) =>
        placeOf('steps', textOf(steps[at]), endingsOf(step).map(textOf)),
      ),
    ],
    read(question, [tries = 0, help = 0, ...endings]) {
      const steps = STEPS[question].flatMap((step, at) => endingsOf(step)[endings[at] ?? 0] ?? []);
      const slip = steps.find((one) => one.slip)?.slip ?? null;
      return { points: pointsIn(steps), tries, help: HELP[help] ?? 'none', slip, steps };
    },
  },
};

const textOf = (result?: StepResult): string =>
  [result?.step, result?.points, result?.slip].join(' ').trim();

function codeFormat(version: 1 | 2): CodeFormat {
  const questions = QUESTIONS.flatMap(LAYOUTS[version].bases);
  return {
    name: 'homework',
    version,
    bases: [LETTERS.length, LETTERS.length, ...questions, PUPIL_NUMBERS[version]],
  };
}

export const HOMEWORK_CODE: CodeKind = {
  prefix: PREFIXES.homework,
  isSound,
  // Homework is handed out as a link.
  isHandOut: () => false,
  isMadeFor(code, name) {
    try {
      return isMadeFor(decodeHomework(code), name);
    } catch (error) {
      // Its checksum holds, but it holds what cannot happen. The debrief reports that.
      if (error instanceof RaadlabError) return false;
      throw error;
    }
  },
  isLookAlike,
};

/** Dutch classes start with an H too: havo-4a, H4B2. A damaged code is nearly whole, or cleanly cut off. */
function isLookAlike(text: string): boolean {
  const symbols = symbolsOf(text);
  const strangers = symbols.match(/[01IO]/g)?.length ?? 0;
  const isNearlyWhole =
    symbols.length >= CODE_LENGTH - 2 && strangers <= 2 && !symbols.startsWith('HAVO');
  const isCutOff = strangers === 0 && /^(?:\w{4}\W)+\w{0,4}$|^\w{12,}$/.test(text);
  return hasPrefix(symbols, PREFIXES.homework) && !isNearlyWhole && !isCutOff;
}

/** In format 2 where each question has its `steps`, and otherwise in format 1. */
export function encodeHomework({ mark, pupil, questions }: HomeworkResult): string {
  const letters = requireText('mark', mark);
  const version = formatOf(questions);
  return writeCode(codeFormat(version), [
    ...[letters.slice(0, 1), letters.slice(1)].map((one) =>
      placeOf('mark', one, Array.from(LETTERS)),
    ),
    ...QUESTIONS.flatMap((question) => {
      const { tries, help } = questions[question];
      return LAYOUTS[version].write(question, questions[question], [
        Math.min(MOST_TRIES[version], requireWhole('tries', tries, { min: 0, max: SAFE.max })),
        placeOf('help', help, HELP),
      ]);
    }),
    requireWhole('pupil', pupil, { min: 0, max: PUPIL_NUMBERS[1] - 1 }) % PUPIL_NUMBERS[version],
  ]);
}

/** Reads a code in any letter case, with or without dashes and spaces. */
export function decodeHomework(typed: string): HomeworkResult {
  const version = symbolsOf(requireText('code', typed)).startsWith(PREFIXES.homework.charAt(1))
    ? 2
    : 1;
  const { bases, read } = LAYOUTS[version];
  const digits = readCode(codeFormat(version), typed);
  const letters = digits.splice(0, MARK_LENGTH).map((place) => LETTERS.charAt(place));
  const questions = forEachQuestion((question) =>
    read(question, digits.splice(0, bases(question).length)),
  );
  return { mark: letters.join(''), pupil: digits[0] ?? 0, questions };
}

function placeOf<Value>(name: string, value: Value, values: readonly Value[]): number {
  return values.indexOf(requireOneOf(name, value, values));
}
