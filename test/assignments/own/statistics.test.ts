// The claims of docs/chance.md, held against counting and against exact sums that share no code with them.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WHOLE } from '../../../src/assignments/own/comparing/aspects.ts';
import { testsOf } from '../../../src/assignments/own/comparing/events.ts';
import { grouping } from '../../../src/assignments/own/comparing/grouping.ts';
import { MOST_RUNS, planFor } from '../../../src/assignments/own/comparing/plan.ts';
import { profileOf, spreadOf } from '../../../src/assignments/own/comparing/profile.ts';
import { evidenceIn, logTailOf, look } from '../../../src/assignments/own/comparing/sampled.ts';
import { logBinomialTail, logFisherTail } from '../../../src/assignments/own/comparing/tails.ts';
import {
  aspectsIn,
  counted,
  Tally,
  type Count,
} from '../../../src/assignments/own/comparing/tally.ts';
import type { Outcome } from '../../../src/assignments/own/outcome.ts';
import { Random } from '../../../src/random/random.ts';
import { simulatedVerdict, uniformFrom } from './simulated.ts';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);
const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

function choose(n: number, k: number) {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let at = 0; at < k; at++) ways = (ways * BigInt(n - at)) / BigInt(at + 1);
  return ways;
}

function logOf(whole: bigint) {
  const digits = String(whole);
  return Math.log(Number(`0.${digits}`)) + digits.length * Math.LN10;
}

describe('tails', () => {
  const sizes = fc.integer({ min: 1, max: 120 });
  const hitsIn = (runs: number) => fc.tuple(fc.integer({ min: 0, max: runs }), fc.constant(runs));

  it('of the binomial are the sums of whole numbers', () => {
    fc.assert(
      fc.property(sizes.chain(hitsIn), fc.integer({ min: 1, max: 9 }), ([hits, runs], tenths) => {
        const side = hits * 10 > runs * tenths ? 'more' : 'fewer';
        fc.pre(hits * 10 !== runs * tenths);
        const ways = (side === 'more' ? range(hits, runs) : range(0, hits))
          .map(
            (k) =>
              choose(runs, k) *
              BigInt(tenths) ** BigInt(k) *
              BigInt(10 - tenths) ** BigInt(runs - k),
          )
          .reduce((a, b) => a + b);
        expect(logBinomialTail(hits, runs, tenths / 10, side)).toBeCloseTo(
          logOf(ways) - runs * Math.LN10,
          8,
        );
      }),
    );
  });

  it("of Fisher's test are too", () => {
    fc.assert(
      fc.property(sizes.chain(hitsIn), sizes.chain(hitsIn), ([b, n], [a, m]) => {
        fc.pre(b * m !== a * n);
        const side = b * m > a * n ? 'more' : 'fewer';
        const ways = (side === 'more' ? range(b, n) : range(0, b))
          .map((k) => choose(n, k) * choose(m, a + b - k))
          .reduce((x, y) => x + y);
        expect(logFisherTail([b, n], [a, m], side)).toBeCloseTo(
          logOf(ways) - logOf(choose(n + m, a + b)),
          8,
        );
      }),
    );
  });
});

describe('correct work against a sampled model', () => {
  it.each([
    ['all different', [1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5]],
    ['with ties', [1, 1, 1, 2, 3, 3, 3, 3, 4, 4]],
    ['not all numbers', [1, 2, 2, 3, 4, 5, null, null, 'a', 'a']],
  ] as [string, Outcome[]][])('fails no test more often than its tail says: %s', (_, pooled) => {
    // If both sides follow one law, each way to deal their outcomes out is as likely as any other.
    const deals = range(0, 1023).filter(
      (bits) => bits.toString(2).replaceAll('0', '').length === 5,
    );
    const tails = new Map<string, number[]>();
    for (const bits of deals) {
      const [model, work] = [0, 1].map((side) =>
        counted(pooled.filter((_, at) => ((bits >> at) & 1) === side)),
      );
      for (const test of testsOf(spreadOf(WHOLE, model!, 5), 5, work!)) {
        // A threshold is known by its rank, which is the same in every deal.
        const name = JSON.stringify([test.side, 'bound' in test.event ? test.granted : test.event]);
        const known = tails.get(name) ?? [];
        known[bits] = Math.min(known[bits] ?? 1, Math.exp(logTailOf(test, 5, 5)));
        tails.set(name, known);
      }
    }
    const excesses = [...tails.values()].flatMap((some) =>
      some.map((tail) => some.filter((other) => other <= tail).length / deals.length - tail),
    );
    // Some test uses all that it is allowed, so none is valid merely by never firing.
    expect(Math.max(...excesses.filter(Number.isFinite))).toBeCloseTo(0, 12);
  });

  it('meets tests whose shares add up to at most 1', () => {
    const sample = fc.array(fc.oneof(fc.nat(5), fc.nat(1e6)), {
      minLength: 1,
      maxLength: 3000,
      size: 'max',
    });
    fc.assert(
      fc.property(sample, sample, fc.boolean(), (model, work, isExact) => {
        const runs = isExact ? null : model.length;
        const counts = counted(model).map(([value, n]): Count => [
          value,
          isExact ? n / model.length : n,
        ]);
        const tests = [...testsOf(spreadOf(WHOLE, counts, runs), runs, counted(work))];
        expect(sum(tests.map(({ share }) => share))).toBeLessThanOrEqual(1);
      }),
      { numRuns: 10 },
    );
  });

  const uniform = uniformFrom(new Random(1));
  it.each([
    [
      'lists of any length',
      () => range(1, Math.floor(4 * uniform())).map(() => Math.floor(3 * uniform())),
    ],
    ['floats that crowd within the tolerance', () => 1e9 + 1500 * uniform()],
    ['floats with an atom', () => Math.max(0.3, uniform())],
    ['text with a long tail', () => `n${Math.floor(1 / uniform() ** 4)}`],
  ] as [string, () => Outcome][])('seldom even looks suspicious with %s', (_, draw) => {
    const drawn = (runs: number) => counted(range(1, runs).map(draw));
    const aspects = aspectsIn(drawn(100));
    const alarms = range(1, 6).filter(() => {
      const model = profileOf(new Tally(aspects).add(drawn(2500)), false);
      return evidenceIn(model, new Tally(aspects).add(drawn(1500))).strongest < Math.log(0.01);
    });
    expect(alarms).toEqual([]);
  });
});

describe('the whole procedure on a coin, summed over every way that it can go', () => {
  const plan = planFor(MOST_RUNS);
  const tallyOf = (heads: number, tails: number) =>
    new Tally([WHOLE]).add(
      (
        [
          [1, heads],
          [0, tails],
        ] as Count[]
      ).filter(([, weight]) => weight > 0),
    );

  /** The binomial chances within twelve standard deviations, from the ratios of neighbours. */
  function binomial(runs: number, chance: number) {
    const [mean, reach] = [runs * chance, 12 * Math.sqrt(runs * chance * (1 - chance)) + 12];
    const from = chance === 0 ? 0 : Math.max(0, Math.floor(mean - reach));
    const weights = [1];
    for (let k = from; k < Math.min(runs, mean + reach); k++)
      weights.push((weights.at(-1)! * (runs - k) * chance) / ((k + 1) * (1 - chance)));
    const total = sum(weights);
    return { from, chances: weights.map((weight) => weight / total) };
  }

  function fate(meant: number, actual: number, cases: number) {
    const model = profileOf(tallyOf(meant, 1 - meant), true);
    let [from, alive, before] = [0, [1], 0];
    const ends = { failed: 0, runs: 0 };
    for (const { runs, mayPass } of plan.looks) {
      const step = binomial(runs - before, actual);
      const next = new Array<number>(alive.length + step.chances.length).fill(0);
      alive.forEach((a, i) => a > 1e-30 && step.chances.forEach((b, j) => (next[i + j]! += a * b)));
      from += step.from;
      ends.runs += sum(alive) * (runs - before);
      alive = next.map((chance, at) => {
        if (chance < 1e-30) return 0;
        const { kind } = look(model, tallyOf(from + at, runs - from - at), plan, cases);
        if (kind === 'differs') ends.failed += chance;
        return kind === 'unclear' || (kind === 'agrees' && !mayPass) ? chance : 0;
      });
      before = runs;
    }
    return ends;
  }

  it.each([0.5, 0.01])(
    'fails a right one of %d less than its share of one in a billion',
    (chance) => {
      const { failed, runs } = fate(chance, chance, 20);
      expect(failed).toBeGreaterThan(0);
      expect(failed).toBeLessThan(1e-9 / 20);
      expect(runs).toBeLessThan(12_000);
    },
  );

  it.each([
    [0.5, 0.525],
    [0.3, 0.275],
    [0.01, 0],
  ])('fails %d for %d more than 99 times in 100', (meant, actual) => {
    expect(fate(meant, actual, 200).failed).toBeGreaterThan(0.99);
  });
});

describe('against a sampled model', () => {
  const uniform = uniformFrom(new Random(2));
  const coin = (chance: number) => () => uniform() < chance;
  const among = (at: number, odd: () => Outcome) => () =>
    range(0, 5).map((place) => (place === at ? odd() : uniform() < 0.5));

  it.each([
    ['a coin', coin(0.5), coin(0.525)],
    ['one item of a list', among(4, coin(0.5)), among(4, coin(0.475))],
    ['a threshold', uniform, () => (uniform() < 0.475 ? uniform() / 2 : 0.5 + uniform() / 2)],
    ['a value that the model never gives', uniform, () => (uniform() < 0.025 ? 0.5 : uniform())],
    ['1% that never comes', () => (uniform() < 0.01 ? 'rare' : uniform()), uniform],
    [
      'many strays that each come once',
      () => 'a',
      () => (uniform() < 0.01 ? String.fromCharCode(300 + 9999 * uniform()) : 'a'),
    ],
  ] as [string, () => Outcome, () => Outcome][])('it sees %s', async (_, model, work) => {
    const judge = simulatedVerdict(model);
    expect([await judge(work), await judge(model)]).toMatchObject([
      { isRight: false },
      { isRight: true },
    ]);
  });

  it('has the runs that its bound asks, for the largest assignment that there can be', () => {
    const [cases, aspects, looks, tests] = [200, 1500, planFor(MOST_RUNS).looks.length, 5 * 450];
    const gapFor = (chance: number) => Math.sqrt((-Math.log(chance) / 2) * (2 / MOST_RUNS));
    const missed =
      0.01 - 0.001 * (planFor(MOST_RUNS).looks.filter(({ mayPass }) => mayPass).length - 1);
    expect(
      gapFor(1e-9 / (cases * aspects * looks * tests)) + gapFor(missed) + 1 / 400,
    ).toBeLessThan(0.025);
  });
});

it('never parts numbers that are within the tolerance, wherever they lie', () => {
  const number = fc.double({ min: -1e30, max: 1e30, noNaN: true });
  fc.assert(
    fc.property(
      fc.array(number),
      number,
      fc.double({ min: -0.99, max: 0.99, noNaN: true }),
      (others, a, part) => {
        const b = a + part * Math.max(1e-9 * Math.abs(a), 1e-12);
        const { keyOf } = grouping([others, [a]], [[b]]);
        expect(keyOf([b])).toBe(keyOf([a]));
      },
    ),
  );
});
