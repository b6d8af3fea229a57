// The long calculations, as the worker runs them. Their arguments and results are plain data.

import wasm from 'highs/runtime?url';
import { withoutTails, type TurnShare } from '../../guess/bins.ts';
import { analyse } from '../../guess/exact/analyse.ts';
import type { SeededSeries } from '../../guess/own-players/standing.ts';
import { PLAYER_NAMES } from '../../guess/players/built-in.ts';
import type { Range } from '../../guess/rules.ts';
import { comparing, type PlayerScore } from '../../guess/simulate.ts';
import { solvingAdversary } from '../../guess/solve/adversary.ts';
import { solvingPicks } from '../../guess/solve/known-picks.ts';
import type { Pick, Solution } from '../../guess/solve/solution.ts';
import type { Work } from '../../work.ts';

export interface Compared {
  readonly score: PlayerScore;
  /** Empty where the exact distribution is not known. */
  readonly exact: readonly TurnShare[];
}

export const CALCULATIONS = {
  *compare({ rules, games, seed }: SeededSeries): Work<Compared[]> {
    const scores = yield* comparing({ ...rules, games, seed });
    return PLAYER_NAMES.map((name, index) => ({
      score: scores[index] as PlayerScore,
      exact: withoutTails(
        analyse(name, rules).distribution.map(({ turns, probability }) => ({
          turns,
          share: probability,
        })),
      ),
    }));
  },

  picks: ({ range, picks }: { range: Range; picks: Pick[] }): Work<Solution> =>
    solvingPicks(range, picks),

  async adversary(range: Range): Promise<Work<Solution>> {
    const { default: loadHighs } = await import('highs');
    return solvingAdversary(range, await loadHighs({ locateFile: () => wasm }));
  },
};
