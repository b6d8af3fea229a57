import type { TurnShare } from './bins.ts';
import type { GameResult } from './game.ts';

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly totalTurns: number;
  readonly mean: number;
  /** The 95% confidence interval of the mean. One game gives none. */
  readonly interval: readonly [low: number, high: number] | null;
  readonly mostTurns: number;
  /** How many games took each number of turns that occurred, fewest turns first. */
  readonly histogram: readonly { readonly turns: number; readonly games: number }[];
}

export function sharesOf({ histogram, games }: Score): TurnShare[] {
  return histogram.map((bar) => ({ turns: bar.turns, share: bar.games / games }));
}

/** Counts games by their turns. Its size depends on the turn limit, not on the games played. */
export class TurnTally {
  /** Per number of turns, the games that took so many. Lost games are among them. */
  readonly counts: Uint32Array;
  lost = 0;

  constructor(maxTurns: number) {
    this.counts = new Uint32Array(maxTurns + 1);
  }

  add({ turns, won }: GameResult, games = 1): void {
    this.counts[turns] = (this.counts[turns] ?? 0) + games;
    if (!won) this.lost += games;
  }

  score(): Score {
    const histogram: { turns: number; games: number }[] = [];
    this.counts.forEach((games, turns) => {
      if (games > 0) histogram.push({ turns, games });
    });
    const sum = (term: (turns: number) => number): number =>
      histogram.reduce((total, bar) => total + bar.games * term(bar.turns), 0);

    const games = sum(() => 1);
    const totalTurns = sum((turns) => turns);
    const mean = totalTurns / games;
    const variance = sum((turns) => (turns - mean) ** 2) / (games - 1);
    const margin = studentQuantile(games - 1) * Math.sqrt(variance / games);
    return {
      games,
      wins: games - this.lost,
      totalTurns,
      mean,
      interval: games > 1 ? [mean - margin, mean + margin] : null,
      mostTurns: histogram.at(-1)?.turns ?? 0,
      histogram,
    };
  }
}

const FIRST_QUANTILES = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469];

/** Student's t at 97.5%, to three decimals: a table, then the Cornish-Fisher series. */
function studentQuantile(freedom: number): number {
  const series =
    1.959964 + (2.372271 + (2.8225 + (2.5558 + 1.59 / freedom) / freedom) / freedom) / freedom;
  return FIRST_QUANTILES[freedom - 1] ?? series;
}
