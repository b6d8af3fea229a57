import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerExam, LANGUAGES, workedExam } from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';
import { everyPath, middles, sides } from './brute-force.ts';

function largestLists(lists: number[][]): number[] {
  const next = lists.flatMap((list) => middles(list).flatMap((guess) => sides(list, guess)));
  const largest = Math.max(...lists.map((list) => list.length));
  return largest > 0 ? [largest, ...largestLists(next)] : [];
}

it("gives the exam's own answers", () => {
  expect(answerExam()).toMatchObject({
    easyCount: 22,
    turnCounts: [2, 3, 4],
    paths: [
      [5, 8],
      [5, 7, 8],
      [5, 7, 9, 8],
    ],
    formulaBound: 6,
    powers: { below: 16, above: 32 },
    remaining: [25, 12, 6, 3, 1],
    worstCase: 5,
  });
});

it.each(numbersFrom(2, 10))('finds the easy numbers of %d digits', (digits) => {
  // Up to six digits every number is tried; past that, those whose first digits are easy.
  const isEasy = (text: string) =>
    /^(\d)\1*$/.test(text) || '0123456789'.includes(text) || '9876543210'.includes(text);
  let easy = numbersFrom(10 ** (Math.min(digits, 6) - 1), 10 ** Math.min(digits, 6) - 1)
    .map(String)
    .filter(isEasy);
  for (let length = 6; length < digits; length++) {
    easy = easy.flatMap((start) => numbersFrom(0, 9).map((last) => start + last)).filter(isEasy);
  }
  const { easyCount, easyNumbers } = answerExam({ digits });
  expect(easyCount).toBe(easy.length);
  expect(Object.values(easyNumbers).flat().map(String).sort()).toEqual(easy);
});

it('finds every number of turns, with a real path for each', () => {
  for (const high of numbersFrom(1, 64)) {
    for (const secret of numbersFrom(1, high)) {
      const real = everyPath(numbersFrom(1, high), secret);
      const { turnCounts, paths } = answerExam({ high, secret });
      expect(turnCounts).toEqual([...new Set(real.map((path) => path.length))].sort());
      expect(paths.map((path) => path.length)).toEqual(turnCounts);
      expect(real).toEqual(expect.arrayContaining([...paths]));
    }
  }
});

it('equals a search for m, and a play of every game', () => {
  for (const n of numbersFrom(2, 130)) {
    const remaining = largestLists([numbersFrom(1, n - 1)]);
    const formulaBound = numbersFrom(0, 20).find((m) => n - 1 < 2 ** (m - 1));
    expect(answerExam({ n })).toMatchObject({
      remaining,
      worstCase: remaining.length,
      formulaBound,
    });
  }
});

it('answers at the limits', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e15 }), (secret) => {
      const { paths, formulaBound } = answerExam({ high: 1e15, secret, n: 1e15 });
      expect(formulaBound).toBe(51);
      expect(paths).not.toEqual([]);
      expect(paths.every((path) => path.at(-1) === secret && path.length <= 50)).toBe(true);
    }),
  );
  expect(answerExam({ n: 2 ** 49 }).worstCase).toBe(49);
  expect(answerExam({ n: 2 ** 49 + 1 }).worstCase).toBe(50);
});

it.each(LANGUAGES)('marks 4, 4, 2 and 4 points in %s', (language) => {
  expect(workedExam(answerExam(), language).map(({ points }) => points)).toEqual([4, 4, 2, 4]);
});
