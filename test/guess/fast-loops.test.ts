import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fastLoop } from '../../src/guess/fast-loops.ts';
import { PLAYERS } from '../../src/guess/players/built-in.ts';
import { Tally } from '../../src/guess/score.ts';
import {
  compare,
  HalvingPlayer,
  PLAYER_NAMES,
  playGame,
  Random,
  uniformThinker,
  type PlayerName,
  type Rules,
} from '../../src/index.ts';
import { seeds, sum } from '../support/arbitraries.ts';

const sizes = fc.oneof(
  fc.integer({ min: 1, max: 300 }),
  fc.integer({ min: 1, max: 2 ** 31 - 1 }),
  fc
    .tuple(fc.integer({ min: 1, max: 31 }), fc.integer({ min: -2, max: 2 }))
    .map(([k, step]) => Math.min(2 ** 31 - 1, Math.max(1, 2 ** k + step))),
);

/** Both ways of playing must leave the same tally, and the generator in the same state. */
function expectSame(name: PlayerName, rules: Rules, seed: bigint, batches: number[]) {
  const [plain, fast] = [0, 1].map(() => ({
    random: new Random(seed),
    tally: new Tally(rules.maxTurns),
  }));
  const player = new PLAYERS[name](plain!.random);
  for (let game = 0; game < sum(batches); game++)
    plain!.tally.add(playGame(rules, player, uniformThinker(rules, plain!.random)));
  batches.forEach(fastLoop(name, rules, fast!.random, fast!.tally)!);

  expect(fast!.tally.score()).toEqual(plain!.tally.score());
  const nextDraws = ({ random }: { random: Random }) =>
    Array.from({ length: 700 }, () => random.randint(0, 2 ** 32 - 2));
  expect(nextDraws(fast!)).toEqual(nextDraws(plain!));
}

describe.each(PLAYER_NAMES)('%s', (name) => {
  it('equals the plain game, over ranges, limits and seeds', () => {
    const limits = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(700));
    const batches = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(
        sizes,
        fc.integer({ min: 0, max: 1e14 }),
        limits,
        seeds,
        batches,
        (size, low, maxTurns, seed, games) =>
          expectSame(name, { low, high: low + size - 1, maxTurns }, seed, games),
      ),
      { numRuns: 120 },
    );
  });

  it('leaves to the plain game what it cannot do', () => {
    const loopFor = (high: number, maxTurns: number) =>
      fastLoop(name, { low: 1, high, maxTurns }, new Random(1), new Tally(1));
    expect([loopFor(2 ** 31, 1), loopFor(9, 0)]).toEqual([null, null]);
  });
});

it.each([2 ** 16, 200_001, 262_142])(
  "meets halving's first guesses and the edges of its stretches, on %d numbers",
  (high) => {
    expectSame('halving', { low: 1, high, maxTurns: 99 }, 50n, [600_000]);
  },
);

it('is not used for a subclass, which may play otherwise', () => {
  class Lowest extends HalvingPlayer {
    override choose = ({ low }: { low: number }) => low;
  }
  expect(compare({ seed: 50, games: 1, players: [Lowest] })).toMatchObject([
    { name: 'Lowest', mean: 64, exactMean: null },
  ]);
});
