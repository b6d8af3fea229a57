// In the smallest failing game many mistakes look alike. Longer games tell them apart: the
// misconception that predicts every guess in those is the one to name.

import type { PlayerName } from '../../guess/players/built-in.ts';
import { includes, sizeOf, type Range } from '../../guess/rules.ts';
import type { FaultCode } from './faults.ts';
import type { Call } from './observation.ts';
import type { PlayerPlan } from './probe.ts';

interface Belief {
  /** -1 for a player who takes "too high" for "too low". */
  readonly sign: number;
  /** How far past a wrong guess each bound moves; null for a bound that never moves. */
  readonly lowStep: number | null;
  readonly highStep: number | null;
  readonly round: (middle: number) => number;
}

const halfToEven = (x: number): number => (x % 1 === 0 ? x : 2 * Math.round(x / 2));

/** The right belief comes first. */
const STEPS = [1, 0, null, 2, -1];
const BELIEFS: readonly Belief[] = [1, -1].flatMap((sign) =>
  [Math.floor, Math.ceil, halfToEven].flatMap((round) =>
    STEPS.flatMap((lowStep) => STEPS.map((highStep) => ({ sign, lowStep, highStep, round }))),
  ),
);

export const TELLING_GAMES: readonly PlayerPlan[] = [
  [0, 101, 3],
  [0, 101, 98],
  [7, 60, 30],
  [7, 60, 41],
  [20, 43, 20],
  [20, 43, 43],
].map(([low = 0, high = 0, secret = 0]) => ({
  low,
  high,
  secret,
  maxTurns: 5,
  points: [0.5, 0.3, 0.7, 0.4, 0.6],
}));

/** The misconception behind a fault at `turn`, given the calls of each of the telling games. */
export function misconceptionOf(
  player: PlayerName,
  games: readonly (readonly Call[])[],
  turn: number,
): FaultCode | undefined {
  const belief = BELIEFS.find((candidate) =>
    TELLING_GAMES.every((plan, index) => predicts(candidate, player, plan, games[index] ?? [])),
  );
  if (!belief || !games.some((calls) => calls[1]?.guess !== undefined)) return undefined;
  if (turn > 1 && belief.sign < 0) return 'hint-sign';
  if (turn > 1 && (belief.lowStep !== 1 || belief.highStep !== 1)) return 'bounds-not-moved';
  return belief.round === Math.floor ? undefined : 'midpoint-rounding';
}

function predicts(
  { sign, lowStep, highStep, round }: Belief,
  player: PlayerName,
  range: Range,
  calls: readonly Call[],
): boolean {
  let { low, high } = range;
  return calls.every(({ guess, told: [hint], draws: [draw] }, index) => {
    const last = calls[index - 1]?.guess;
    if (typeof last === 'number' && hint === sign && highStep !== null) high = last - highStep;
    if (typeof last === 'number' && hint === -sign && lowStep !== null) low = last + lowStep;
    if (low > high) return true;
    if (typeof guess !== 'number') return false;
    const size = sizeOf({ low, high });
    return player === 'halving'
      ? guess === round((low + high) / 2)
      : includes({ low, high }, guess) && (draw?.size ?? size) === size;
  });
}
