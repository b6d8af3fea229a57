import { requireOneOf } from '../arguments.ts';
import { numbersIn } from '../guess/rules.ts';
import type { ExamAnswers } from './exam.ts';

export type Mark = 'right' | 'partly' | 'wrong' | 'unreadable';

const NUMBER = /\d{1,3}(?:[.,]\d{3})+(?!\d)|\d+/g;
const SPAN = /\b(\d\d?) *(?:-|–|\.\.|t\/m|tot en met|to) *(\d\d?)\b/gi;
const PATH = /\d+(?: *(?:->|[-–→>]) *\d+)+/g;
const REASON = /\b(want|omdat|maar|because|since|but)\b.*/i;

/** Marks an answer to question 0, 1, 2 or 3 as people type it: "2, 3 of 4", "m = 6", "5 turns". */
export function markAnswer(answers: ExamAnswers, question: number, typed: string): Mark {
  requireOneOf('question', question, [0, 1, 2, 3]);
  const claim = typed.replace(REASON, '');
  // Of a sum, only the result counts.
  const result =
    question === 1 ? spelledOut(withoutPaths(claim, answers)) : claim.replace(/.*=/, '');
  const numbers = (result.match(NUMBER) ?? []).map((digits) => Number(digits.replace(/\D/g, '')));
  if (numbers.length === 0) return 'unreadable';
  if (/^\s*[-−]\d/.test(result)) return 'wrong';

  const { easyCount, turnCounts, formulaBound, remaining, worstCase } = answers;
  if (question === 1) {
    if (!numbers.every((turns) => turnCounts.includes(turns))) return 'wrong';
    return new Set(numbers).size === turnCounts.length ? 'right' : 'partly';
  }
  const is = (...expected: number[]): boolean => numbers.join() === expected.join();
  if (question < 3) return is(question === 0 ? easyCount : formulaBound) ? 'right' : 'wrong';
  if (is(worstCase) || is(...remaining, worstCase) || is(worstCase, ...remaining)) return 'right';
  return is(...remaining) ? 'partly' : 'wrong';
}

/** The question asks for series of guesses too: those run from a first guess to the secret. */
function withoutPaths(text: string, { firstGuesses, task }: ExamAnswers): string {
  return text.replace(PATH, (path) => {
    const guesses = path.split(/\D+/).map(Number);
    return firstGuesses.includes(guesses[0] ?? NaN) && guesses.at(-1) === task.secret ? '' : path;
  });
}

/** "2-4" as "2 3 4". */
function spelledOut(text: string): string {
  return text.replace(SPAN, (_, low: string, high: string) =>
    numbersIn({ low: +low, high: +high }).join(' '),
  );
}
