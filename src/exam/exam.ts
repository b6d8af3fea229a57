import { LIMITS, requireWhole } from '../limits.ts';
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

/** The four answers, with what their worked steps need. What is left out is as in the exam. */
export function answerExam({
  digits = ORIGINAL_TASK.digits,
  high = ORIGINAL_TASK.high,
  secret = ORIGINAL_TASK.secret,
  n = ORIGINAL_TASK.n,
}: Partial<ExamTask> = {}): ExamAnswers {
  const range = { low: 1, high: requireWhole('high', high, LIMITS.examHigh) };
  requireWhole('secret', secret, { min: 1, max: high });
  requireWhole('n', n, LIMITS.examN);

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
