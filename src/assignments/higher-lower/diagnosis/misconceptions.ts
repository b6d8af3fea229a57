// In the smallest failing game many mistakes look alike. Longer games tell them apart: the
// misconception that predicts every guess in those is the one to name.

import { includes, sizeOf, type Range } from '../../../guess/rules.ts';
import type { Call } from '../probing/observation.ts';
import type { PlayerPlan } from '../probing/probe.ts';

export interface Belief {
  /** From which turn on the player counts one number too many at the top, if it does. */
  readonly overshoot: 1 | 2 | null;
  /** -1 for a player who takes "too high" for "too low". */
  readonly sign: number;
  /** How far past a wrong guess each bound moves; null for a bound that never moves. */
  readonly lowStep: number | null;
  readonly highStep: number | null;
  readonly round: (middle: number) => number;
}

const halfToEven = (x: number): number => (x % 1 === 0 ? x : 2 * Math.round(x / 2));

const STEPS = [1, 0, null, 2, -1];
const ROUNDINGS = [Math.floor, Math.ceil, halfToEven];

const mistakesIn = ({ overshoot, sign, lowStep, highStep, round }: Belief): number =>
  [overshoot !== null, sign !== 1, lowStep !== 1, highStep !== 1, round !== Math.floor].filter(
    Boolean,
  ).length;

/** Of beliefs that play alike, the one with the fewest mistakes is the likeliest. */
const BELIEFS: readonly Belief[] = ([null, 1, 2] as const)
  .flatMap((overshoot) => [1, -1].map((sign) => ({ overshoot, sign })))
  .flatMap((start) => ROUNDINGS.map((round) => ({ ...start, round })))
  .flatMap((some) =>
    STEPS.flatMap((lowStep) => STEPS.map((highStep) => ({ ...some, lowStep, highStep }))),
  )
  .sort((a, b) => mistakesIn(a) - mistakesIn(b));

/** The first guess is too high in the first game, and too low in the second. */
export const TELLING_GAMES: readonly PlayerPlan[] = [
  [0, 101, 3],
  [0, 101, 98],
  [7, 60, 30],
  [7, 60, 41],
  [20, 43, 20],
  [20, 43, 43],
  [4, 50, 50],
].map(([low = 0, high = 0, secret = 0]) => ({
  low,
  high,
  secret,
  maxTurns: 5,
  points: [0.5, 0.3, 0.7, 0.4, 0.6],
}));

/** The belief behind a player's calls in each of the telling games, if one fits them all. */
export function beliefBehind(
  isHalving: boolean,
  games: readonly (readonly Call[])[],
): Belief | undefined {
  if (!games.some((calls) => calls[1]?.guess !== undefined)) return undefined;
  return BELIEFS.find((belief) =>
    TELLING_GAMES.every((plan, index) => predicts(belief, isHalving, plan, games[index] ?? [])),
  );
}

function predicts(
  { overshoot, sign, lowStep, highStep, round }: Belief,
  isHalving: boolean,
  range: Range,
  calls: readonly Call[],
): boolean {
  let { low, high } = range;
  return calls.every(({ guess, told: [hint], draws: [draw] }, index) => {
    if (index + 1 === overshoot) high++;
    const last = calls[index - 1]?.guess;
    if (typeof last === 'number' && hint === sign && highStep !== null) high = last - highStep;
    if (typeof last === 'number' && hint === -sign && lowStep !== null) low = last + lowStep;
    if (low > high) return true;
    if (typeof guess !== 'number') return false;
    const size = sizeOf({ low, high });
    return isHalving
      ? guess === round((low + high) / 2)
      : includes({ low, high }, guess) && (draw?.size ?? size) === size;
  });
}
