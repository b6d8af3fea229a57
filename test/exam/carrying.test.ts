// A pupil is made who slips once, and does all the rest right. They work on lists of candidates,
// and share no code with the marking.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerExam, explainStep, markSteps, type Working } from '../../src/index.ts';
import type { ExamTask } from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';
import { everyPath, middles, sides } from './brute-force.ts';

const FULL = [4, 4, 2, 4];

const marksFor = (task: Partial<ExamTask>, question: number, working: Working) =>
  markSteps(answerExam(task), question, working);

/** A slip that happens to lead to right work costs nothing, so no caller makes one. */
function expectOnePointLost(task: Partial<ExamTask>, question: number, working: Working) {
  const points = marksFor(task, question, working).reduce((sum, mark) => sum + mark.points, 0);
  expect(points, JSON.stringify([task, working])).toBe(FULL[question]! - 1);
}

describe('one slip costs one point', () => {
  it('in the counts', () => {
    const slip = fc.integer({ min: -3, max: 5 }).filter((by) => by !== 0);
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 7 }), fc.nat(3), slip, (digits, place, by) => {
        const off = (at: number) => (at === place ? by : 0);
        const counts = [9, 10 - digits, 11 - digits].map((count, at) => count + off(at));
        const total = counts.reduce((sum, count) => sum + count) + off(3);
        const [equal, rising, falling] = counts.map((count) => [String(count)]);
        for (const typed of [`${total}`, `${counts.join('+')}=${total}`])
          expectOnePointLost({ digits }, 0, { equal, rising, falling, total: [typed] });
      }),
    );
  });

  const searches = [8, 9, 10, 12, 15, 19].flatMap((high) =>
    numbersFrom(1, high).map((secret) => ({ high, secret })),
  );
  const oneOfEachLength = (paths: number[][]) => [
    ...new Map(paths.map((path) => [path.length, path])).values(),
  ];
  const written = (paths: number[][], counted = paths) => ({
    series: paths.map((path) => path.join(' ')),
    turnCounts: [counted.map(({ length }) => length).join(', ')],
  });

  it('where 4 is taken for the middle of 1 to 9', () => {
    const marks = marksFor({ high: 9, secret: 3 }, 1, { series: ['4 2 3'], turnCounts: ['3'] });
    expect(marks).toMatchObject([{ points: 2 }, { verdict: 'carried', points: 1 }]);
  });

  it('for each wrong middle, with the tree that follows from it', () => {
    let tried = 0;
    for (const task of searches) {
      const { high, secret } = task;
      const after = (list: number[], guess: number) =>
        sides(list, guess).find((side) => side.includes(secret));
      const places = (list: number[] | undefined): number[][] =>
        list ? [list, ...middles(list).flatMap((guess) => places(after(list, guess)))] : [];
      for (const place of places(numbersFrom(1, high)))
        for (const slip of place.filter((guess) => !middles(place).includes(guess))) {
          const tree = (list: number[] | undefined): number[][] =>
            list
              ? (String(list) === String(place) ? [slip] : middles(list)).flatMap((guess) =>
                  tree(after(list, guess)).map((rest) => [guess, ...rest]),
                )
              : [[]];
          const paths = tree(numbersFrom(1, high));
          const right = everyPath(numbersFrom(1, high), secret).map(String);
          const slipped = paths.filter((path) => !right.includes(String(path)));
          const isBareSecret = slipped[0]!.length === 1;
          if (isBareSecret && middles(place).every((one) => Math.abs(one - slip) > 1)) continue;
          expectOnePointLost(task, 1, written(oneOfEachLength([...paths, ...slipped])));
          tried++;
        }
    }
    expect(tried).toBeGreaterThan(1000);
  });

  it('where the winning guess is left off every series', () => {
    for (const task of searches) {
      const paths = oneOfEachLength(everyPath(numbersFrom(1, task.high), task.secret));
      const short = paths.map((path) => path.slice(0, -1));
      const shown = short.filter(({ length }) => length > 0);
      if (shown.length === 0) continue;
      for (const counted of [paths, short, shown])
        expectOnePointLost(task, 1, written(short, counted));
    }
  });

  it('for one wrong number in series that are otherwise right', () => {
    const numbers = fc.tuple(fc.nat(), fc.nat(), fc.nat());
    fc.assert(
      fc.property(fc.constantFrom(...searches), numbers, (task, [which, where, what]) => {
        const right = everyPath(numbersFrom(1, task.high), task.secret);
        const paths = oneOfEachLength(right);
        const path = paths[which % paths.length]!;
        const slipped = path.with(where % path.length, 1 + (what % task.high));
        fc.pre(path.length > 2 && !right.map(String).includes(String(slipped)));
        fc.pre(!slipped.slice(0, -1).includes(task.secret));
        expectOnePointLost(task, 1, written(paths.with(which % paths.length, slipped)));
      }),
      { numRuns: 500 },
    );
  });

  const n = fc.integer({ min: 18, max: 255 });

  it('in the powers', () => {
    const slips = fc.constantFrom([-1, -1, 0], [1, 1, 0], [0, 1, 0], [-1, 0, 0], [0, 0, -1]);
    fc.assert(
      fc.property(n, slips, (n, [low, high, m]) => {
        const exponent = (n - 1).toString(2).length;
        expectOnePointLost({ n }, 2, {
          powers: [`${2 ** (exponent - 1 + low)}`, `2^${exponent + high}`],
          bound: [`${exponent + high} + ${1 + m} = ${exponent + high + 1 + m}`],
        });
      }),
    );
  });

  it('in the table, whether it is carried on or only miswritten', () => {
    const halved = (left: number): number[] => (left > 0 ? [left, ...halved(left >> 1)] : []);
    fc.assert(
      fc.property(n, fc.nat(), fc.integer({ min: -9, max: 9 }), (n, place, by) => {
        const right = halved(n - 1);
        const at = place % right.length;
        const slip = right[at]! + by;
        fc.pre(by !== 0 && slip > 0);
        for (const cells of [[...right.slice(0, at), ...halved(slip)], right.with(at, slip)])
          expectOnePointLost({ n }, 3, {
            table: cells.map(String),
            worstCase: [`${cells.length}`],
            reason: ['full-half'],
          });
      }),
      { numRuns: 500 },
    );
  });
});

describe('nothing is carried from work that earned nothing', () => {
  const junk = fc.array(fc.integer({ min: 40, max: 60 }), { minLength: 3, maxLength: 4 });

  it('in any question', () => {
    fc.assert(
      fc.property(junk, fc.integer({ min: 7, max: 20 }), (numbers, exponent) => {
        const [equal, rising, falling] = numbers.map((number) => [`${number}`]);
        const total = [`${numbers[0]! + numbers[1]! + numbers[2]!}`];
        const [list, length] = [[numbers.join(' ')], [`${numbers.length + 3}`]];
        const longer = [`${list[0]} 9 9 9`];
        const working: Working = {
          ...{ equal, rising, falling, total },
          ...{ series: longer, turnCounts: length },
          ...{ powers: [`2^${exponent}`, `2^${exponent + 1}`], bound: [`${exponent + 2}`] },
          ...{ table: longer, worstCase: length },
        };
        const marks = [0, 1, 2, 3].flatMap((question) => marksFor({}, question, working));
        expect(marks.filter(({ points }) => points > 0)).toEqual([]);
      }),
    );
  });

  it('nor praised', () => {
    const [, turns] = marksFor({}, 3, { table: ['9 9 9 9'], worstCase: ['4'] });
    expect(explainStep(turns!, 'nl')).toEqual([expect.stringMatching(/^Nog niet goed/)]);
  });
});
