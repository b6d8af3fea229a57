// How far a sampled share may lie from its chance, whatever that chance is.

import { sideBySide, type Count } from './tally.ts';

/** Chances that were summed in floating point may be this far off. */
const ROUNDING = 1e-9;

/** The chances that count as right. */
export interface Band {
  readonly min: number;
  readonly max: number;
}

/** What a share rests on. */
export interface Evidence {
  /** Null where it was not sampled, but counted. */
  readonly runs: number | null;
  /** The chance that sampling may make a right share look wrong. */
  readonly risk: number;
}

/**
 * By Hoeffding's inequality, a share strays further than this to one side with a chance of at most
 * `risk`. Given two samples, it holds for the gap between their shares.
 */
export function marginFor(risk: number, ...samples: readonly number[]): number {
  return Math.sqrt((-Math.log(risk) / 2) * samples.reduce((sum, runs) => sum + 1 / runs, 0));
}

export function liesOutside(share: number, { min, max }: Band, { runs, risk }: Evidence): boolean {
  return (
    Math.max(min - share, share - max) > (runs === null ? ROUNDING : marginFor(risk / 2, runs))
  );
}

/** Whether the share of each outcome fits its chance. */
export function bearsOut(
  chances: readonly Count[],
  shares: readonly Count[],
  evidence: Evidence,
): boolean {
  return sideBySide(chances, shares).every(
    ({ expected, actual }) => !liesOutside(actual, { min: expected, max: expected }, evidence),
  );
}
