import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openKernel } from '../../src/guess/kernel.ts';
import { PLAYERS } from '../../src/guess/players/built-in.ts';
import { TurnTally } from '../../src/guess/score.ts';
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
import { numbersFrom, seeds, sum } from '../support/arbitraries.ts';

const sizes = fc.oneof(
  fc.integer({ min: 1, max: 130 }),
  fc.integer({ min: 1, max: 2 ** 31 - 1 }),
  fc
    .tuple(fc.integer({ min: 1, max: 31 }), fc.integer({ min: -2, max: 2 }))
    .map(([k, step]) => Math.min(2 ** 31 - 1, Math.max(1, 2 ** k + step))),
);
const limits = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constant(400));
/** How far the generator is into its 624 words. */
const starts = fc.oneof(fc.nat(1300), fc.constantFrom(0, 1, 226, 227, 228, 397, 623, 624, 625));

/** A draw too many or too few would shift all later games. The kernel plays them in batches. */
function expectSame(name: PlayerName, rules: Rules, seed: bigint, batches: number[], start = 0) {
  const random = new Random(seed);
  for (let word = 0; word < start; word++) random.randint(0, 2 ** 32 - 2);
  const kernel = openKernel(name, rules, random)!;
  const player = new PLAYERS[name](random);
  const plain = new TurnTally(rules.maxTurns);
  for (let game = sum(batches); game > 0; game--)
    plain.add(playGame(rules, player, uniformThinker(rules, random)));
  const fast = new TurnTally(rules.maxTurns);
  for (const games of batches) kernel.play(games);
  kernel.addTo(fast);
  expect(fast.score()).toEqual(plain.score());
}

describe.each(PLAYER_NAMES)('%s', (name) => {
  it('equals the plain game, over ranges, limits, seeds and places in the stream', () => {
    const batches = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(
        fc.record({ size: sizes, low: fc.nat(2 ** 31 - 1), maxTurns: limits }),
        seeds,
        batches,
        starts,
        ({ size, low, maxTurns }, ...series) =>
          expectSame(name, { low, high: low + size - 1, maxTurns }, ...series),
      ),
      { numRuns: 120 },
    );
  });

  it('equals it game by game, wherever in a block one starts or ends', () => {
    expectSame(name, { low: 0, high: 9, maxTurns: 8 }, 7n, Array(3000).fill(1));
  });

  it('equals it on every range that fits in a byte, and just past that', () => {
    const games = name === 'halving' ? 2500 : 40;
    for (const high of numbersFrom(1, 129))
      expectSame(name, { low: 1, high, maxTurns: high % 2 ? 5 : 200 }, 50n, [3, games, 3]);
  });

  it('takes the highest limit', () => {
    expectSame(name, { low: 1e15 - 2 ** 31 + 2, high: 1e15, maxTurns: 1e6 }, 1n, [1]);
  });

  it('leaves to the plain game what it cannot do', () => {
    const kernelFor = (high: number, maxTurns: number) =>
      openKernel(name, { low: 1, high, maxTurns }, new Random(1));
    expect([kernelFor(2 ** 31, 1), kernelFor(9, 0)]).toEqual([null, null]);
  });
});

it.each([2, 2 ** 14 - 1, 2 ** 14, 20_001])(
  'meets every secret of halving, and counts past what a byte holds, on %d numbers',
  (high) => expectSame('halving', { low: 1, high, maxTurns: 99 }, 50n, [200_000, 3000]),
);

it('keeps series apart that are played side by side', () => {
  const rules = { low: 0, high: 100, maxTurns: 1000 };
  const kernels = PLAYER_NAMES.map((name) => openKernel(name, rules, new Random(50))!);
  for (let round = 0; round < 10; round++) for (const kernel of kernels) kernel.play(100);
  const means = kernels.map((kernel) => {
    const tally = new TurnTally(rules.maxTurns);
    kernel.addTo(tally);
    return tally.score().mean;
  });
  expect(means).toEqual([101.088, 7.5, 5.868]);
});

it("gives the exercise's figures where there is no WebAssembly", () => {
  const script = `import { compare } from './dist/index.js';
    console.log(typeof WebAssembly, ...compare({ seed: 50 }).map(({ mean }) => mean));`;
  const { stdout } = spawnSync(process.execPath, [
    '--jitless',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(String(stdout)).toBe('undefined 101.088 7.5 5.868\n');
});

it('is not used for a subclass, which may play otherwise', () => {
  class Lowest extends HalvingPlayer {
    override choose = ({ low }: { low: number }) => low;
  }
  expect(compare({ seed: 50, games: 1, players: [Lowest] })).toMatchObject([
    { name: 'Lowest', mean: 64, exactMean: null },
  ]);
});
