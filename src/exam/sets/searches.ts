// The ranges and secrets that question 2 can be asked with.

import { numbersIn, type Range } from '../../guess/rules.ts';
import { LIMITS } from '../../limits.ts';
import type { RandomSource } from '../../random/random.ts';
import type { ExamTask } from '../exam.ts';
import { pathsTo } from '../paths.ts';

export type Search = Pick<ExamTask, 'high' | 'secret'>;

/** Within these a search takes at most five turns, and its tree fits on the sheet. */
export const HIGHS: Range = { low: 8, high: 19 };
/** Of a wider range, only this many secrets are tried. */
const SECRETS_TRIED = 100;

export function searchesWithSeveralAnswers(highs: Range): Search[] {
  return numbersIn(highs)
    .flatMap((high) => numbersIn({ low: 1, high }).map((secret) => ({ high, secret })))
    .filter((search) => turnCountsOf(search).length > 1);
}

/** The searches that go with a teacher's own range or secret, or both. */
export function searchesAround({ high, secret }: Partial<Search>, random: RandomSource): Search[] {
  const highs = high === undefined ? highsFor(secret ?? 1) : [high];
  const all = highs.flatMap((high) =>
    (secret === undefined ? secretsUpTo(high, random) : [secret]).map((secret) => ({
      high,
      secret,
    })),
  );
  const worthAsking = all.filter((search) => turnCountsOf(search).some((turns) => turns > 1));
  return worthAsking.length > 0 ? worthAsking : all;
}

export function pilesByAnswer(searches: readonly Search[]): Search[][] {
  const piles = new Map<string, Search[]>();
  for (const search of searches) {
    const answer = turnCountsOf(search).join();
    piles.set(answer, [...(piles.get(answer) ?? []), search]);
  }
  return [...piles.values()];
}

function highsFor(secret: number): number[] {
  const shift = Math.max(0, secret - HIGHS.low);
  return numbersIn(HIGHS)
    .map((high) => high + shift)
    .filter((high) => high <= LIMITS.examHigh.max);
}

function secretsUpTo(high: number, random: RandomSource): number[] {
  return high <= SECRETS_TRIED
    ? numbersIn({ low: 1, high })
    : Array.from({ length: SECRETS_TRIED }, () => random.randint(1, high));
}

function turnCountsOf({ high, secret }: Search): number[] {
  return pathsTo(secret, { low: 1, high }).map((path) => path.length);
}
