// Printed sheets must keep their keys, so a seed gives the same versions in every release.

import { numbersIn } from '../guess/rules.ts';
import { LIMITS, requireWhole } from '../limits.ts';
import { Random, type RandomSource, type Seed } from '../random/random.ts';
import { shuffled } from '../random/shuffle.ts';
import { requireOwnNumbers, type ExamTask } from './exam.ts';
import { dealer, pileDealer } from './sets/dealing.ts';
import {
  HIGHS,
  pilesByAnswer,
  searchesAround,
  searchesWithSeveralAnswers,
} from './sets/searches.ts';
import { parseSetCode, randomFrom, type SetSeed } from './sets/set-code.ts';

// Question 1 has five answers, question 2 seven, and questions 3 and 4 have four. Each goes round
// by itself, and 5, 7 and 4 share no factor, so no two versions of a set agree on all of them.
const DIGITS = { low: 3, high: 7 };
const TABLE_LENGTHS = { low: 5, high: 8 };
/** A rarer answer to question 2 would make the largest set repeat a search. */
const SMALLEST_PILE = 6;

/**
 * Versions of the task, with `own` numbers in place of the dealt ones. Asking for more from the
 * same seed leaves the first ones as they were.
 */
export function examVersions(
  seed: SetSeed,
  count: number,
  own: Partial<ExamTask> = {},
): ExamTask[] {
  requireWhole('versions', count, LIMITS.versions);
  if (typeof seed === 'string')
    return spreadVersions(randomFrom(parseSetCode('seed', seed)), count, own);
  return withOwnNumbers(numberedVersions(seed, count), own, new Random(seed));
}

/** Versions whose answers differ as much as about equal work allows. */
export function spreadVersions(
  random: RandomSource,
  count: number,
  own: Partial<ExamTask>,
): ExamTask[] {
  const piles = pilesByAnswer(searchesWithSeveralAnswers(HIGHS));
  const digits = dealer(numbersIn(DIGITS), random);
  const searches = pileDealer(
    piles.filter((pile) => pile.length >= SMALLEST_PILE),
    random,
  );
  const n = pileDealer(numbersIn(TABLE_LENGTHS).map(nsWithTableOf), random);
  const tasks = Array.from({ length: count }, () => ({
    digits: digits.next().value,
    ...searches.next().value,
    n: n.next().value,
  }));
  return withOwnNumbers(tasks, own, random);
}

/** Neither n nor n - 1 is a power of two, which would make it a trick question. */
function nsWithTableOf(turns: number): number[] {
  return numbersIn({ low: 2 ** (turns - 1) + 2, high: 2 ** turns - 1 });
}

/** What a whole number gives. Every n here has the same answers: m = 6, and five turns. */
function numberedVersions(seed: Seed, count: number): ExamTask[] {
  const random = new Random(seed);
  const searches = shuffled(searchesWithSeveralAnswers({ low: 8, high: 14 }), random);
  const digits = dealer(numbersIn({ low: 3, high: 6 }), random);
  const n = dealer(numbersIn({ low: 18, high: 31 }), random);
  return searches
    .slice(0, count)
    .map((search) => ({ digits: digits.next().value, ...search, n: n.next().value }));
}

function withOwnNumbers(
  tasks: readonly ExamTask[],
  own: Partial<ExamTask>,
  random: RandomSource,
): ExamTask[] {
  const { digits, high, secret, n } = requireOwnNumbers(own);
  // A dealt secret may not fit an own range, so either of the two has the other dealt anew.
  const searches =
    (high ?? secret) === undefined
      ? undefined
      : pileDealer(pilesByAnswer(searchesAround({ high, secret }, random)), random);
  return tasks.map((task) => ({
    ...task,
    ...searches?.next().value,
    digits: digits ?? task.digits,
    n: n ?? task.n,
  }));
}
