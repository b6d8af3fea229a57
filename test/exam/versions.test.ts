import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { answerExam, examVersions, freshSetCode, Random, worksheets } from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';
import { everyPath } from './brute-force.ts';
import { rowsOf } from './tsv.ts';

const answersTo = (task: object) => {
  const { easyCount, turnCounts, formulaBound, worstCase } = answerExam(task);
  return [easyCount, turnCounts, formulaBound, worstCase].map(String);
};

// The table was made with the first release, commit a3193f3. Sheets like these have been printed.
it.each(['50', '482193', '18446744073709551617'])(
  'keeps the released versions of seed %s',
  (seed) => {
    const released = rowsOf('released-versions.tsv').filter((row) => row[0] === seed);
    const versions = examVersions(BigInt(seed), 40).map((task, at) =>
      [seed, at + 1, task.digits, task.high, task.secret, task.n, ...answersTo(task)].map(String),
    );
    expect(versions).toEqual(released);
    const { key } = worksheets(BigInt(seed), 40, 'en').at(-1)!;
    expect(key.content).toContain(`is ${released.at(-1)![4]}. The guesser`);
    expect(key.content).toContain(`Question 1: ${released.at(-1)![6]} numbers`);
  },
);

describe('a set code', () => {
  const random = new Random(1);
  const codes = numbersFrom(1, 100).map(() => freshSetCode(random));

  it('spreads the answers to every question, and gives neighbours other ones', () => {
    for (const code of codes) {
      const all = examVersions(code, 40).map(answersTo);
      expect(new Set(all.map(String)).size).toBe(40);
      for (const question of [0, 1, 2, 3]) {
        const answers = all.map((four) => four[question]);
        expect(answers.filter((answer, at) => answer === answers[at + 1])).toEqual([]);
        const thirty = answers.slice(0, 30);
        const shares = thirty.map((answer) => thirty.filter((other) => other === answer).length);
        expect(Math.max(...shares)).toBeLessThanOrEqual(8);
      }
    }
  });

  it('keeps the work about equal, and repeats no search or n', () => {
    for (const code of codes.slice(0, 20)) {
      const versions = examVersions(code, 40);
      expect(new Set(versions.map(({ high, secret }) => `${high} ${secret}`)).size).toBe(40);
      expect(new Set(versions.map(({ n }) => n)).size).toBe(40);
      for (const { digits, high, secret, n } of versions) {
        const tree = everyPath(numbersFrom(1, high), secret).map((path) => path.length);
        expect([2, 3]).toContain(new Set(tree).size);
        expect(tree.length <= 7 && Math.max(...tree) <= 5).toBe(true);
        expect(digits >= 3 && digits <= 7 && n >= 18 && n <= 255).toBe(true);
      }
    }
  });

  it('gives the same however it is typed, and when more are asked for', () => {
    expect(examVersions(' b-48 21', 3)).toEqual(examVersions('B4821', 30).slice(0, 3));
    expect(examVersions('B4822', 3)).not.toEqual(examVersions('B4821', 3));
    for (const typed of ['50', '', 'B/1', 'B'.repeat(21)])
      expect(() => examVersions(typed, 1)).toThrow(/set code starts with a letter/);
  });

  // Sheets like these are printed too: a new way of dealing needs a new kind of code.
  it('gives in every release what it gave in the first that knew it', () => {
    const sets = [{}, { high: 30 }, { secret: 12 }].map((own) => examVersions('B4821', 40, own));
    expect(sets[0]![0]).toEqual({ digits: 5, high: 10, secret: 5, n: 222 });
    expect(createHash('sha256').update(JSON.stringify(sets)).digest('hex')).toMatchInlineSnapshot(
      `"31da3d738995c13c2108bbbba55a3d6d610a9879406e6fe280213728d107b781"`,
    );
    expect(worksheets('B4821', 2, 'nl').map(({ mark }) => mark)).toEqual(['XBJC', 'DJSM']);
  });
});

describe.each(['B4821', 50])('own numbers, with %s', (seed) => {
  it('replace those numbers and no others', () => {
    const expected = examVersions(seed, 10).map((task) => ({ ...task, digits: 9, n: 1000 }));
    expect(examVersions(seed, 10, { digits: 9, n: 1000 })).toEqual(expected);
  });

  it.each([
    { high: 1 },
    { high: 5 },
    { high: 1e15 },
    { secret: 40 },
    { secret: 1e15 },
    { high: 9, secret: 8 },
  ])('get a search that fits %j', (own) => {
    for (const task of examVersions(seed, 8, own)) expect(answerExam(task).task).toMatchObject(own);
  });

  it('leave neighbours other answers where they can', () => {
    for (const own of [{ high: 11 }, { high: 100 }, { secret: 3 }]) {
      const answers = examVersions(seed, 12, own).map((task) => answersTo(task)[1]);
      expect(answers.filter((answer, at) => answer === answers[at + 1])).toEqual([]);
    }
  });

  it('are checked', () => {
    expect(() => examVersions(seed, 1, { high: 5, secret: 6 })).toThrow('secret: 6 is too large');
  });
});
