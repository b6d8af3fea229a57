import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import loadHighs from 'highs';
import { describe, expect, it } from 'vitest';
import { provenValue } from '../../src/guess/solve/verify.ts';
import {
  compare,
  halvingPath,
  knowing,
  pickingThinker,
  playGame,
  Random,
  solveAdversary,
  solvedPlayer,
  solvePicks,
  type Solution,
  type Tree,
} from '../../src/index.ts';
import { numbersFrom, sum } from '../support/arbitraries.ts';

// The game's value on 1..n, for n = 1 to 52: OEIS A286676 over A286677 (Lewis Chen), CC BY-SA 4.0.
const PUBLISHED =
  `1 3/2 9/5 2 20/9 12/5 23/9 27/10 31/11 35/12 187/62 1461/470 485/152 105/32 64/19 69/20 67/19
18/5 11/3 41/11 87/23 23/6 97/25 828/211 251175/63263 497650/123921 1582733/389951
480083/117046 3070955/741068 139927/33424 1253/296 1301/304 160/37 83/19 172/39 89/20 184/41
181/40 187/41 193/42 199/43 205/44 211/45 217/46 223/47 229/48 235/49 241/50 247/51 253/52
259/53 265/54`.split(/\s/);

const picksFrom = (counts: number[], low = 1) =>
  counts.map((count, offset) => ({ number: low + offset, count }));

/** The turns per secret of every tree on n numbers. */
const everyTree = (n: number): number[][] =>
  n === 0
    ? [[]]
    : numbersFrom(0, n - 1).flatMap((below) =>
        everyTree(below).flatMap((lower) =>
          everyTree(n - 1 - below).map((higher) =>
            [...lower, 0, ...higher].map((turns) => turns + 1),
          ),
        ),
      );

function guessesFor(solution: Solution, secret: number) {
  const guesses: number[] = [];
  const player = new (solvedPlayer(solution))(new Random(1));
  playGame(
    { ...solution.range, maxTurns: 99 },
    player,
    (guess) => (guesses.push(guess), knowing(secret)(guess)),
  );
  return guesses;
}

function expectPlayToAgree(solution: Solution, thinker = pickingThinker(solution.secrets)) {
  const [score] = compare({
    ...solution.range,
    seed: 50,
    games: 20_000,
    players: [solvedPlayer(solution)],
    thinker,
  });
  const [low, high] = score!.interval!;
  expect(Math.abs(score!.mean - solution.mean.value)).toBeLessThan(high - low);
}

describe('known picks', () => {
  it('gives 108/55 for the textbook weights, also in play', () => {
    const picks = picksFrom([34, 8, 50, 40, 30, 3]);
    const solution = solvePicks({ low: 1, high: 6 }, picks);
    expect(solution.mean.fraction).toBe('108/55');
    expectPlayToAgree(solution, pickingThinker(picks));
  });

  it('equals a search over all trees, and its tree reaches that mean', () => {
    const counts = fc.array(fc.oneof(fc.nat(2), fc.nat(1000)), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(
        counts.filter((list) => sum(list) > 0),
        fc.nat(50),
        (list, low) => {
          const weigh = (turns: number[]) =>
            sum(turns.map((count, offset) => count * list[offset]!));
          const best = Math.min(...everyTree(list.length).map(weigh));
          const solution = solvePicks({ low, high: low + list.length - 1 }, picksFrom(list, low));
          expect(solution.mean.fraction).toBe(new Fraction(best, sum(list)).toFraction());
          expect(weigh(list.map((_, offset) => guessesFor(solution, low + offset).length))).toBe(
            best,
          );
        },
      ),
      { numRuns: 300 },
    );
  });

  it('finds the numbers that nobody picked by halving', () => {
    const solution = solvePicks({ low: 1, high: 100 }, [{ number: 7, count: 3 }]);
    for (const secret of numbersFrom(8, 100)) {
      expect(guessesFor(solution, secret)).toEqual([
        7,
        ...halvingPath({ low: 8, high: 100 }, secret),
      ]);
    }
  });
});

describe('the adversary', async () => {
  const highs = await loadHighs();

  it('gives all 52 published values', () => {
    expect(
      numbersFrom(1, 52).map((high) => solveAdversary({ low: 1, high }, highs).mean.fraction),
    ).toEqual(PUBLISHED);
  });

  it('gives 296/51 on a hundred numbers, with mixes that play that mean', () => {
    const solution = solveAdversary({ low: 101, high: 200 }, highs);
    expect([solution.mean.fraction, solution.halvingMean.fraction]).toEqual(['296/51', '7']);
    for (const mix of [solution.secrets, solution.strategies]) {
      expect(
        mix
          .reduce((total, { chance }) => total.add(chance.fraction!), new Fraction(0))
          .toFraction(),
      ).toBe('1');
    }
    expectPlayToAgree(solution);
  });
});

describe('the verifier', () => {
  const node = (guess: number, lower: Tree | null = null, higher: Tree | null = null) => ({
    guess,
    lower,
    higher,
  });
  const [up, down] = [node(1, null, node(2)), node(2, node(1))];
  const claim = (thinker: bigint[], ...player: [Tree, bigint][]) =>
    provenValue({ low: 1, thinker, player: player.map(([tree, weight]) => ({ tree, weight })) });

  it('accepts a true equilibrium', () =>
    expect(claim([1n, 1n], [up, 5n], [down, 5n])).toEqual([3n, 2n]));

  it('refuses a mix that can be beaten, is no mix, or misses a secret', () => {
    expect(claim([2n, 1n], [up, 1n], [down, 1n])).toBeNull();
    expect(claim([1n, 1n], [up, 2n], [down, 1n])).toBeNull();
    expect(claim([1n, 1n], [up, 2n], [down, 1n], [up, -1n])).toBeNull();
    expect(claim([0n, 0n], [up, 1n])).toBeNull();
    expect(claim([1n, 0n], [node(1), 1n])).toBeNull();
  });
});
