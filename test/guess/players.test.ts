import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../src/guess/players/built-in.ts';
import { knowing, PLAYER_NAMES, playGame, Random } from '../../src/index.ts';
import type { PlayerName, Range } from '../../src/index.ts';
import { ranges, seeds } from '../support/arbitraries.ts';

/** Plays one player object through a game on each range, and notes all that it does. */
function watch(name: PlayerName, seed: bigint, series: Range[]) {
  const random = new Random(seed);
  let draws: Range[] = [];
  const player = new PLAYERS[name]({
    randint: (low, high) => (draws.push({ low, high }), random.randint(low, high)),
  });
  return series.map((range) => {
    draws = [];
    const secret = random.randint(range.low, range.high);
    const guesses: number[] = [];
    const answer = (guess: number) => (guesses.push(guess), knowing(secret)(guess));
    const result = playGame({ ...range, maxTurns: 150 }, player, answer);
    const possible = guesses.map((_, turn) => {
      const earlier = guesses.slice(0, turn);
      return {
        low: Math.max(range.low, ...earlier.filter((g) => g < secret).map((g) => g + 1)),
        high: Math.min(range.high, ...earlier.filter((g) => g > secret).map((g) => g - 1)),
      };
    });
    return { range, secret, guesses, draws, possible, ...result };
  });
}

const inEveryGame = (name: PlayerName, holds: (game: ReturnType<typeof watch>[0]) => void) =>
  fc.assert(
    fc.property(seeds, fc.array(ranges, { minLength: 1, maxLength: 3 }), (seed, series) =>
      watch(name, seed, series).forEach(holds),
    ),
  );

describe.each(PLAYER_NAMES)('the contract: %s', (name) => {
  it('guesses whole numbers in range, game after game', () =>
    inEveryGame(name, ({ range, guesses }) => {
      const fits = (g: number) => Number.isInteger(g) && range.low <= g && g <= range.high;
      expect(guesses.every(fits)).toBe(true);
    }));

  it('is asked until it is right or out of turns', () =>
    inEveryGame(name, ({ secret, guesses, turns, won }) => {
      expect(turns).toBe(guesses.length);
      expect(guesses.indexOf(secret)).toBe(won ? turns - 1 : -1);
      expect(won || turns === 150).toBe(true);
    }));
});

it('blind draws once a guess, from the whole range', () =>
  inEveryGame('blind', ({ range, guesses, draws }) => {
    expect(draws).toEqual(guesses.map(() => range));
  }));

it('random draws once a guess, from the numbers still possible', () =>
  inEveryGame('random', ({ draws, possible }) => expect(draws).toEqual(possible)));

it('halving names the lower middle and never draws', () =>
  inEveryGame('halving', ({ guesses, draws, possible }) => {
    expect(draws).toEqual([]);
    expect(guesses).toEqual(possible.map(({ low, high }) => Number(BigInt(low + high) / 2n)));
  }));
