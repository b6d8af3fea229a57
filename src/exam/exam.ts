import { LIMITS, requireWhole, type Limit } from '../limits.ts';
import { bitLength } from '../random/random.ts';
import { allOf, easyNumbers, type EasyNumbers } from './easy-numbers.ts';
import { middlesOf, pathsTo } from './paths.ts';

export interface ExamTask {
  /** Question 1 counts the easy numbers of this many digits. */
  readonly digits: number;
  /** Question 2 looks for `secret` in 1..`high`. */
  readonly high: number;
  readonly secret: number;
  /** In questions 3 and 4 the secret lies in 1..n-1. */
  readonly n: number;
}

export interface ExamAnswers {
  readonly task: ExamTask;
  /** Question 1. */
  readonly easyCount: number;
  readonly easyNumbers: EasyNumbers;
  /** Question 2: the possible numbers of turns, and a series of guesses for each. */
  readonly turnCounts: readonly number[];
  readonly firstGuesses: readonly number[];
  readonly paths: readonly (readonly number[])[];
  /** Question 3: the smallest m with n - 1 < 2^(m-1), and the powers of two around n - 1. */
  readonly formulaBound: number;
  readonly powers: { readonly below: number; readonly above: number };
  /** Question 4: the most numbers still possible before each turn, and so the most turns. */
  readonly remaining: readonly number[];
  readonly worstCase: number;
}

export const ORIGINAL_TASK: ExamTask = { digits: 4, high: 9, secret: 8, n: 26 };

export const TASK_NUMBERS = ['digits', 'high', 'secret', 'n'] as const;

/** Questions count from 0. */
export const QUESTIONS = [0, 1, 2, 3] as const;
export type QuestionIndex = (typeof QUESTIONS)[number];
export type Four<Item> = readonly [Item, Item, Item, Item];

export function forEachQuestion<Item>(make: (question: QuestionIndex) => Item): [...Four<Item>] {
  return [make(0), make(1), make(2), make(3)];
}

/** What one of a task's numbers may be. The secret must lie in the range, where there is one. */
export function limitOf(name: keyof ExamTask, high: number = LIMITS.examHigh.max): Limit {
  const { digits, examHigh, examN } = LIMITS;
  return { digits, high: examHigh, secret: { min: 1, max: high }, n: examN }[name];
}

/** The numbers that a teacher has fixed, checked, in their usual order and without anything else. */
export function requireOwnNumbers(own: Partial<ExamTask>, prefix = ''): Partial<ExamTask> {
  return Object.fromEntries(
    TASK_NUMBERS.flatMap((name) => {
      const value = own[name];
      return value === undefined
        ? []
        : [[name, requireWhole(prefix + name, value, limitOf(name, own.high))]];
    }),
  );
}

/** The four answers, with what their worked steps need. What is left out is as in the exam. */
export function answerExam({
  digits = ORIGINAL_TASK.digits,
  high = ORIGINAL_TASK.high,
  secret = ORIGINAL_TASK.secret,
  n = ORIGINAL_TASK.n,
}: Partial<ExamTask> = {}): ExamAnswers {
  requireOwnNumbers({ digits, high, secret, n });
  const range = { low: 1, high };
  const easy = easyNumbers(digits);
  const paths = pathsTo(secret, range);
  const exponent = bitLength(n - 1);
  const remaining = mostRemaining(n - 1);
  return {
    task: { digits, high, secret, n },
    easyCount: allOf(easy).length,
    easyNumbers: easy,
    turnCounts: paths.map((path) => path.length),
    firstGuesses: middlesOf(range),
    paths,
    formulaBound: exponent + 1,
    powers: { below: 2 ** (exponent - 1), above: 2 ** exponent },
    remaining,
    worstCase: remaining.length,
  };
}

/** The guess drops out, and the larger side of the rest is half the count, rounded down. */
function mostRemaining(count: number): number[] {
  return count === 0 ? [] : [count, ...mostRemaining(Math.floor(count / 2))];
}
