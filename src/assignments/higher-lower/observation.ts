// What the harness saw. A submission shares its interpreter with the harness, so an answer is
// checked against these shapes before it is used.

import * as z from 'zod/mini';
import type { Probe } from './probe.ts';

const line = z.nullable(z.int());

/** A Python value: an `int` as a number, anything else as its text and, if it has one, its worth. */
const value = z.union([z.number(), z.object({ text: z.string(), number: z.nullable(z.number()) })]);

const draw = z.object({
  /** As the student made it, such as "randint(0, 9)". */
  call: z.string(),
  /** How many results it could have had; null for a draw of a fraction. */
  size: z.nullable(z.number()),
  line,
});

/** One call from a game to a player. */
const call = z.object({
  first: z.boolean(),
  /** The bounds, or the hint. */
  told: z.array(value),
  /** A player's draws during this call, or a game's draws before it. */
  draws: z.array(draw),
  guess: z.optional(value),
  line,
  /** The first lines of the player's functions that ran. */
  functions: z.optional(z.array(z.int())),
});

const returned = { result: z.optional(value), line: z.optional(line) };

/** `draws` are a game's draws after its last call. */
const game = z.object({ calls: z.array(call), draws: z.array(draw), ...returned });

const trouble = z.object({
  /** "cut-off" where a scripted partner ran out of guesses or games. */
  kind: z.enum(['crash', 'endless', 'cut-off']),
  error: z.optional(z.string()),
  line,
});

const observation = z.object({
  /** Draws outside any game. */
  setup: z.array(draw),
  games: z.array(game),
  /** What ended the last of these games early. */
  trouble: z.nullable(trouble),
  ...returned,
});

/** `owner` is the class that lacks the name, or null for the file itself. */
const missing = z.object({
  owner: z.nullable(z.string()),
  name: z.string(),
  near: z.nullable(z.string()),
  line,
});

/** Up to the first trouble there is an observation for each probe, and a call in each game of a player. */
export function observationsOf(probes: readonly Probe[]): z.ZodMiniType<Observation[]> {
  const isWhole = (probe: Probe, { games }: Observation): boolean =>
    probe.kind !== 'player' || probe.games.every((_, index) => games[index]?.calls.length);
  return z.array(observation).check(
    z.refine((seen) => {
      const troubled = seen.findIndex(({ trouble }) => trouble);
      return probes
        .slice(0, troubled < 0 ? undefined : troubled)
        .every((probe, index) => seen[index] && isWhole(probe, seen[index]));
    }),
  );
}

export const LOADED = z.union([
  z.object({ syntax: z.object({ error: z.string(), line }) }),
  z.object({
    /** Top-level statements that went wrong, with the name that each should have defined. */
    troubles: z.array(z.extend(trouble, { defines: z.nullable(z.string()) })),
    missing: z.array(missing),
    /** The classes that have a player's two methods. */
    players: z.array(z.string()),
  }),
]);

/** `counts` pairs turns with games; a lost game has one turn more than the limit. */
export const SIMULATED = z.object({
  counts: z.array(z.tuple([z.int(), z.int()])),
  trouble: z.nullable(trouble),
  badGuess: z.nullable(value),
  game: z.int(),
  turn: z.int(),
});

export type Value = z.infer<typeof value>;
export type Draw = z.infer<typeof draw>;
export type Call = z.infer<typeof call>;
export type SeenGame = z.infer<typeof game>;
export type Trouble = z.infer<typeof trouble>;
export type Observation = z.infer<typeof observation>;
export type Missing = z.infer<typeof missing>;
export type Loaded = z.infer<typeof LOADED>;

export function textOf(value: Value | undefined): string {
  return typeof value === 'object' ? value.text : String(value ?? 'None');
}

export function worthOf(value: Value | undefined): number | null {
  return typeof value === 'object' ? value.number : (value ?? null);
}
