import { Fraction } from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { analyse, compare, PLAYER_NAMES, type PlayerName } from '../../src/index.ts';
import { numbersFrom, sum } from '../support/arbitraries.ts';

const means = (rules: object) => PLAYER_NAMES.map((name) => analyse(name, rules).mean);
const expectClose = (actual: number, expected: number) =>
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-10 * expected);

it('gives the known means', () => {
  expect(means({})).toMatchObject([
    { value: expect.closeTo(100.995181, 6), fraction: expect.stringMatching(/^\d{2000,}\/\d+$/) },
    { value: expect.closeTo(7.497473, 6) },
    { value: 587 / 101, fraction: '587/101' },
  ]);
  expect(means({ low: 1, high: 9, maxTurns: 3 }).map((mean) => mean.fraction)).toEqual([
    '217/81',
    '209/81',
    '23/9',
  ]);
});

it('solves Project Euler 527', () => {
  expect(
    means({ low: 1, high: 6 })
      .slice(1)
      .map((mean) => mean.fraction),
  ).toEqual(['163/60', '7/3']);
  const [, random, halving] = means({ low: 1, high: 1e10 });
  expect(random!.value - halving!.value).toBeCloseTo(11.92412011, 8);
  expect([random!.fraction, halving!.fraction]).toEqual([null, expect.stringContaining('/')]);
});

/** The chance of each number of turns, and of losing (under 0), by following every branch. */
function everyGame(name: PlayerName, n: number, maxTurns: number) {
  const chances = numbersFrom(0, maxTurns).map(() => new Fraction(0));
  const follow = (secret: number, left: number[], turn: number, chance: Fraction) => {
    if (turn > maxTurns) return void (chances[0] = chances[0]!.add(chance));
    const guesses = name === 'halving' ? [left[(left.length - 1) >> 1]!] : left;
    for (const guess of guesses) {
      const part = chance.div(guesses.length);
      const rest = name === 'blind' ? left : left.filter((x) => (x - guess) * (secret - guess) > 0);
      if (guess === secret) chances[turn] = chances[turn]!.add(part);
      else follow(secret, rest, turn + 1, part);
    }
  };
  for (const secret of numbersFrom(1, n)) follow(secret, numbersFrom(1, n), 1, new Fraction(1, n));
  return chances;
}

describe.each(PLAYER_NAMES)('%s', (name) => {
  it('equals a play of every game', () => {
    for (const n of numbersFrom(1, 7)) {
      for (const maxTurns of numbersFrom(0, name === 'blind' ? 4 : 8)) {
        const [lost, ...won] = everyGame(name, n, maxTurns);
        const chances = [new Fraction(0), ...won].map((chance, turns) =>
          turns === maxTurns ? chance.add(lost!) : chance,
        );
        const distribution = chances.flatMap((chance, turns) =>
          chance.gt(0) ? { turns, probability: expect.closeTo(+chance, 14) } : [],
        );
        expect(analyse(name, { low: 5, high: 4 + n, maxTurns })).toMatchObject({
          mean: {
            fraction: chances
              .reduce((total, chance, turns) => total.add(chance.mul(turns)), new Fraction(0))
              .toFraction(),
          },
          winChance: expect.closeTo(1 - +lost!, 14),
          worstCase: distribution.at(-1)!.turns,
          distribution,
        });
      }
    }
  });

  it.each([{}, { high: 300, maxTurns: 8 }, { high: 1e12, maxTurns: 55 }])(
    'agrees with simulation on %j',
    (rules) => {
      const games = 20_000;
      const [score] = compare({ ...rules, games, seed: 50, players: [name] });
      const { distribution, mean } = analyse(name, rules);
      expectClose(score!.exactMean!, mean.value);
      expectClose(sum(distribution.map((bar) => bar.probability)), 1);
      let gap = 0;
      for (const { turns, probability } of distribution) {
        gap +=
          probability - (score!.histogram.find((bar) => bar.turns === turns)?.games ?? 0) / games;
        // Kolmogorov's bound at 0.1%.
        expect(Math.abs(gap)).toBeLessThan(1.95 / Math.sqrt(games));
      }
    },
  );
});

it('keeps blind precise on the widest range', () => {
  const { mean, winChance } = analyse('blind', { low: 1, high: 1e15, maxTurns: 1000 });
  expectClose(winChance, 1e-12 * (1 - 999 / 2e15));
  expect(mean.value).toBeCloseTo(1000 - 499_500 / 1e15, 11);
});

it.each([201, 20_000, 20_001, 1e6, 1e15])("gives random's closed mean on %d numbers", (n) => {
  const harmonic =
    n <= 1e6 ? sum(numbersFrom(1, n).map((j) => 1 / j)) : Math.log(n) + 0.5772156649015329;
  const { mean, distribution } = analyse('random', { low: 1, high: n });
  expectClose(mean.value, 2 * (1 + 1 / n) * harmonic - 3);
  expectClose(sum(distribution.map((bar) => bar.probability)), 1);
  expectClose(analyse('random', { low: 1, high: n, maxTurns: 1 }).winChance, 1 / n);
});

it("keeps random's far tail precise where it takes its short cut", () => {
  // The first guess leaves i numbers with chance 2i / n², and so on down: a recurrence of its own.
  const n = 20_001;
  const { distribution } = analyse('random', { low: 1, high: n });
  let chances = numbersFrom(1, n).map((size) => 1e200 / size);
  for (const { probability } of distribution) {
    expectClose(probability, chances.at(-1)! / 1e200);
    let below = 0;
    chances = chances.map((chance, index) => {
      const next = (2 * below) / (index + 1) ** 2;
      below += chance * (index + 1);
      return next;
    });
  }
  expect(distribution.at(-1)!.probability).toBeLessThan(1e-290);
});
