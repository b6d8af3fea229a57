// What the host tells about a program. Its side of these shapes is in `host/`.

import * as z from 'zod/mini';

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const PLACE = z.object({ file: number, line: number });
const place = z.nullable(PLACE);
/** Null stands for all that is no truth value, finite number or list of those. */
const SCALAR = z.nullable(z.union([number, flag]));
const VALUE = z.union([SCALAR, text, z.array(SCALAR)]);

const METHOD = z.object({
  id: number,
  /** The role in which it is watched, or else empty. */
  name: text,
  declared: text,
  place: PLACE,
  lastLine: number,
  returns: text,
  parameters: z.array(z.object({ type: text, default: VALUE })),
});

const FACT = z.object({
  kind: z.enum([
    'entry',
    'loop',
    'branch',
    'call',
    'question',
    'pause',
    'draw',
    'comparison',
    'lowering',
    'division',
    'whole-division',
  ]),
  place: PLACE,
  lastLine: number,
  /** Where it begins in its file. */
  offset: number,
  /** The name of the method around it. */
  method: text,
  isInEntry: flag,
  /** What a call calls, what is lowered, a draw or comparison as written, or a keyword. */
  name: text,
});

/** `offset` counts in the file with the earlier insertions in it. */
const INSERTION = z.object({ place: PLACE, offset: number, token: text });

export const LOADING = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ready'), methods: z.array(METHOD), facts: z.array(FACT) }),
  z.object({
    kind: z.literal('compile-error'),
    place,
    text,
    code: text,
    repair: z.array(INSERTION),
  }),
  z.object({ kind: z.enum(['not-allowed', 'missing-library']), place: PLACE, text }),
  z.object({ kind: z.literal('cannot-observe'), text }),
]);

const EVENT = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('print'), place, text, colour: text }),
  z.object({ kind: z.literal('ask'), place, answer: text }),
  /** `count` is the number of results that it can have: 0 for a fraction. */
  z.object({ kind: z.literal('draw'), place, share: number, count: number }),
  z.object({ kind: z.literal('seed'), place, seed: number }),
  /** An index outside an array. */
  z.object({ kind: z.literal('miss'), place, index: number, length: number }),
  z.object({ kind: z.literal('call'), place, method: text, args: z.array(VALUE) }),
  z.object({ kind: z.literal('return'), place, method: text, value: VALUE }),
  /** A pause is a read whose result is thrown away. */
  z.object({ kind: z.enum(['pause', 'clock', 'scene']), place }),
]);

const ENDING = z.object({
  /** With `unanswered` and `script-ended` the program wanted more than the script had. */
  kind: z.enum([
    'done',
    'exit',
    'crash',
    'endless',
    'overflow',
    'flood',
    'unanswered',
    'script-ended',
    'out-of-memory',
  ]),
  place,
  /** Whether the statement at `place` had also run in an earlier scene. */
  isOldGround: flag,
  error: z.nullable(text),
  message: z.nullable(text),
});

export const TRACE = z.object({ events: z.array(EVENT), ending: ENDING });

export const OBSERVATION = z.extend(TRACE, { value: VALUE, changesState: flag });

export const TALLY = z.object({
  earlier: z.array(OBSERVATION),
  /** Null where there are too many paths to walk, or too many outcomes to count. */
  outcomes: z.nullable(z.array(z.object({ chance: number, example: OBSERVATION }))),
});

export type Value = z.infer<typeof VALUE>;
export type Method = z.infer<typeof METHOD>;
export type Insertion = z.infer<typeof INSERTION>;
export type Fact = z.infer<typeof FACT>;
export type Event = z.infer<typeof EVENT>;
export type Ending = z.infer<typeof ENDING>;
export type Trace = z.infer<typeof TRACE>;
export type Observation = z.infer<typeof OBSERVATION>;
export type CallTally = z.infer<typeof TALLY>;
export type TalliedCall = NonNullable<CallTally['outcomes']>[number];

export function eventsOf<Kind extends Event['kind']>(
  events: readonly Event[],
  kind: Kind,
): (Event & { readonly kind: Kind })[] {
  return events.filter((event): event is Event & { kind: Kind } => event.kind === kind);
}
