// What the judge may ask the harness to try. `../python/probes.py` is the other end.

import type { Rules } from '../../../guess/rules.ts';

/** Scripts a draw: a number between 0 and 1 or, for a shuffle, the whole order. */
export type Point = number | readonly number[];

/** A game for a player. `points` script its draw in each turn; turns past them are seeded. */
export interface PlayerPlan extends Rules {
  readonly secret: number;
  readonly points: readonly Point[];
}

/** The game that a mean is given: ours, the student's, or the student's with our `speel`. */
export type Partner = 'model' | 'own' | 'repaired';

/** The student's class that our scripted player is an instance of, if any. */
export type Pose = string | null;

export type Probe = { readonly steps: number } & (
  | ({
      kind: 'game';
      posingAs: Pose;
      games: readonly { point: number; guesses: readonly number[] }[];
    } & Rules)
  | { kind: 'player'; name: string; seed: number; games: readonly PlayerPlan[] }
  | ({
      kind: 'mean';
      partner: Partner;
      posingAs: Pose;
      mostGames: number;
      points: readonly number[];
      guesses: readonly number[];
    } & Rules)
);

/**
 * The point between 0 and 1 at which a uniform draw among `size` gives result `index`. Points hug
 * the edges between results, so that a draw with uneven shares, such as a rounded one, shows.
 */
export function pointFor(index: number, size: number): number {
  return (index + (index % 2 === 0 ? 0.98 : 0.02)) / size;
}

/** Far more than a correct solution needs, also one that goes through all candidates each turn. */
export function stepsFor(numbers: number, turns: number): number {
  return 20_000 + turns * (100 + 20 * numbers);
}
