import type { PlayerName } from '../players/built-in.ts';
import { sizeOf, type Rules } from '../rules.ts';
import { randomChances } from './random-chances.ts';

/** How a player's turns are distributed when every secret is equally likely, in decimals. */
export interface Law {
  readonly mean: number;
  readonly worstCase: number;
  readonly winChance: number;
  /** The chance of just so many turns. Lost games fall under the turn limit. */
  chanceOf(turns: number): number;
}

const LAWS: Record<PlayerName, (n: number, maxTurns: number) => Law> = {
  blind: geometric,
  random: (n, maxTurns) => limited(randomChances(n), n, maxTurns),
  halving(n, maxTurns) {
    const chances = halvingCounts(n).map((secrets) => secrets / n);
    return limited(chances, chances.length, maxTurns);
  },
};

export function lawOf(player: PlayerName, rules: Rules): Law {
  if (rules.maxTurns === 0) return { mean: 0, worstCase: 0, winChance: 0, chanceOf: () => 1 };
  return LAWS[player](sizeOf(rules), rules.maxTurns);
}

/** How many of n secrets halving finds in 1, 2, 3, ... turns. Its tree is full but for the last level. */
export function halvingCounts(n: number): number[] {
  const counts: number[] = [];
  for (let level = 1; level <= n; level *= 2) counts.push(Math.min(level, n - level + 1));
  return counts;
}

function geometric(n: number, maxTurns: number): Law {
  if (n === 1) return limited([1], 1, maxTurns);
  // At n = 10^15, 1 - 1/n has one good digit left; its logarithm has them all.
  const logMiss = Math.log1p(-1 / n);
  const winChance = -Math.expm1(maxTurns * logMiss);
  return {
    mean: n * winChance,
    worstCase: maxTurns,
    winChance,
    chanceOf: (turns) => Math.exp((turns - 1) * logMiss) / (turns < maxTurns ? n : 1),
  };
}

/** The law under a turn limit, from the chances of 1, 2, 3, ... turns without one. */
function limited(chances: readonly number[], mostTurns: number, maxTurns: number): Law {
  const sum = (terms: readonly number[]): number => terms.reduce((total, term) => total + term, 0);
  const lossChance = sum(chances.slice(maxTurns));
  return {
    mean: sum(chances.map((chance, index) => chance * Math.min(index + 1, maxTurns))),
    worstCase: Math.min(mostTurns, maxTurns),
    winChance: lossChance < 0.5 ? 1 - lossChance : sum(chances.slice(0, maxTurns)),
    chanceOf: (turns) =>
      Math.min(1, (chances[turns - 1] ?? 0) + (turns === maxTurns ? lossChance : 0)),
  };
}
