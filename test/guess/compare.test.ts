import { describe, expect, it } from 'vitest';
import { TurnTally } from '../../src/guess/score.ts';
import { compare, Random, type Player } from '../../src/index.ts';
import * as nl from '../../src/nl.ts';
import { sum } from '../support/arbitraries.ts';

// Total turns of blind, random and halving, from the exercise on CPython 3.11.
const PYTHON = [
  { low: 0, high: 100, maxTurns: 1000, games: 1000, seed: 50, totals: [101088, 7500, 5868] },
  { low: 0, high: 100, maxTurns: 5, games: 1000, seed: 50, totals: [4900, 4743, 4757] },
  { low: 10, high: 20, maxTurns: 3, games: 1000, seed: 7, totals: [2740, 2650, 2651] },
  { low: 1, high: 1e12, maxTurns: 60, games: 200, seed: 2 ** 40 + 1, totals: [12000, 10640, 7782] },
];

describe.each(PYTHON)('$low..$high with $maxTurns turns', ({ totals, ...settings }) => {
  it('gives the totals that Python gives', () => {
    const scores = compare(settings);
    expect(scores.map((score) => score.totalTurns)).toEqual(totals);
    for (const { histogram } of scores) {
      expect(sum(histogram.map((bar) => bar.games))).toBe(settings.games);
    }
  });

  it('gives them under the Dutch names too', () => {
    const spel = new nl.HogerLager(settings.low, settings.high, settings.maxTurns);
    const means = [nl.SpelerDom, nl.SpelerRandom, nl.SpelerSlim].map((Speler) => {
      nl.random.seed(settings.seed);
      return nl.gemiddeld_aantal_beurten(spel, new Speler(), settings.games);
    });
    expect(means).toEqual(totals.map((total) => total / settings.games));
  });
});

it('with no turns draws the secret, asks nobody and counts 0', () => {
  const refuse = () => expect.unreachable();
  nl.random.seed(50);
  expect(new nl.HogerLager(0, 100, 0).speel({ eerste_poging: refuse, nieuwe_poging: refuse })).toBe(
    0,
  );
  expect(nl.random.randint(0, 100)).toBe(34);
});

it('counts a right guess on the last turn as won', () => {
  const random = new Random(3);
  const middles = Array.from({ length: 90 }, () => random.randint(1, 3)).filter((s) => s === 2);
  const [score] = compare({
    low: 1,
    high: 3,
    maxTurns: 1,
    games: 90,
    seed: 3,
    players: ['halving'],
  });
  expect(score).toMatchObject({ wins: middles.length, mean: 1, mostTurns: 1 });
});

describe('the interval', () => {
  const intervalOf = (sample: number[]) => {
    const tally = new TurnTally(10);
    for (const turns of sample) tally.add({ turns, won: true });
    return tally.score().interval;
  };

  // Student's t at 97.5% from a printed table: 12.706 for 1 degree of freedom, 2.365 for 7.
  it.each([
    [[1, 3], 2, 12.706],
    [[2, 4, 4, 4, 5, 5, 7, 9], 5, 2.365 * Math.sqrt(32 / 7 / 8)],
  ])('of %j follows Student', (sample, mean, margin) => {
    expect(intervalOf(sample)).toEqual([
      expect.closeTo(mean - margin, 3),
      expect.closeTo(mean + margin, 3),
    ]);
  });

  it('does not exist for one game', () => expect(intervalOf([4])).toBeNull());
});

describe("a user's own player", () => {
  const failingLater = (misbehave: () => unknown) =>
    class Clumsy implements Player {
      games = 0;
      guess = 0;
      firstGuess = () => (this.games++, (this.guess = 0));
      nextGuess = () => (this.games === 3 ? (misbehave() as number) : ++this.guess);
    };

  it.each([
    [() => 2.5, 'the guess 2.5 is not a whole number.'],
    [() => '7', 'the guess "7" is not a whole number.'],
    [() => undefined, 'the guess undefined is not a whole number.'],
    [() => 101, 'the guess 101 is outside 0 to 100.'],
    [() => -1, 'the guess -1 is outside 0 to 100.'],
    [() => BigInt('x'), 'it stopped with SyntaxError'],
  ])('is named with its game and turn: %s', (misbehave, message) => {
    expect(() => compare({ seed: 50, players: [failingLater(misbehave)] })).toThrow(
      `Player Clumsy, game 3, turn 2: ${message}`,
    );
  });

  it('plays under the Dutch names, and hears +1 for too high', () => {
    const hints: number[] = [];
    const guesses = [10, 63];
    const speler = {
      eerste_poging: (_: number, b: number) => b,
      nieuwe_poging: (hint: number) => (hints.push(hint), guesses.shift()!),
    };
    nl.random.seed(50);
    expect(new nl.HogerLager(0, 100, 1000).speel(speler)).toBe(3);
    expect(hints).toEqual([1, -1]);
  });
});
