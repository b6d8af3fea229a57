// What a probe saw. `../python/probes.py` is the other end.

import * as z from 'zod/mini';
import { DRAW, SOME_PLACE, TROUBLE, VALUE } from '../../../runtimes/python/observed.ts';
import type { Probe } from './probe.ts';

/** One call from a game to a player. */
const CALL = z.object({
  first: z.boolean(),
  /** The bounds, or the hint. */
  told: z.array(VALUE),
  /** A player's draws during this call, or a game's draws before it. */
  draws: z.array(DRAW),
  guess: z.optional(VALUE),
  /** The game's line that calls, or the player's method that is called. */
  place: SOME_PLACE,
});

const RETURNED = { result: z.optional(VALUE), place: z.optional(SOME_PLACE) };

/** `draws` are a game's draws after its last call. */
const GAME = z.object({ calls: z.array(CALL), draws: z.array(DRAW), ...RETURNED });

const OBSERVATION = z.object({
  /** Draws outside any game. */
  setup: z.array(DRAW),
  games: z.array(GAME),
  /** How many games a mean played. Of a long series only the first are in `games`. */
  played: z.optional(z.int()),
  /** What ended the last game early. A partner that runs out of guesses or games cuts it off. */
  trouble: z.nullable(TROUBLE),
  ...RETURNED,
});

export type Call = z.infer<typeof CALL>;
export type SeenGame = z.infer<typeof GAME>;
export type Observation = z.infer<typeof OBSERVATION>;

/** Up to the first trouble there is an observation for each probe, and a call in each game of a player. */
export function observationsOf(probes: readonly Probe[]): z.ZodMiniType<Observation[]> {
  const isWhole = (probe: Probe, { games }: Observation): boolean =>
    probe.kind !== 'player' || probe.games.every((_, index) => games[index]?.calls.length);
  return z.array(OBSERVATION).check(
    z.refine((seen) => {
      const troubled = seen.findIndex(({ trouble }) => trouble);
      return probes
        .slice(0, troubled < 0 ? undefined : troubled)
        .every((probe, index) => seen[index] && isWhole(probe, seen[index]));
    }),
  );
}
