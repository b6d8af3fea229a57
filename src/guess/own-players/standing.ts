import type { Problem } from '../../errors/error.ts';
import type { Moment } from '../../errors/topics/players.ts';
import type { PlayerScore, Series } from '../simulate.ts';

/** How long a user's own player may take over one guess. */
export const PATIENCE_SECONDS = 5;

export interface SeededSeries extends Series {
  readonly seed: bigint;
}

/** A user's player that gave no score: it could not be loaded, or went wrong in play. */
export interface Dropout {
  readonly name: string;
  readonly problem: Problem;
}

export type Standing = PlayerScore | Dropout;

export function isScore(standing: Standing): standing is PlayerScore {
  return !('problem' in standing);
}

/** Whether it went wrong in a game, rather than before one. */
export function hasPlayed({ problem }: Dropout): boolean {
  return 'turn' in Object(problem.values);
}

export function renamed(standing: Standing, name: string): Standing {
  if (isScore(standing)) return { ...standing, name };
  const { problem } = standing;
  const values = hasPlayed(standing)
    ? Object.assign({}, problem.values, { player: name })
    : problem.values;
  return { name, problem: { ...problem, values } as Problem };
}

export function silentAt(moment: Moment): Dropout {
  return {
    name: moment.player,
    problem: { code: 'player-silent', values: { ...moment, seconds: PATIENCE_SECONDS } },
  };
}

export function stoppedAt(moment: Moment, reason: string): Dropout {
  return { name: moment.player, problem: { code: 'player-threw', values: { ...moment, reason } } };
}

export function notLoaded(file: string, reason: string): Dropout {
  return { name: file, problem: { code: 'player-not-loaded', values: { file, reason } } };
}
