// What the harness reports about running work. `observed.py` and `crashes.py` are the other end.

import * as z from 'zod/mini';

export const PLACE = z.object({ file: z.int(), line: z.int() });
export const SOME_PLACE = z.nullable(PLACE);

/** A Python value: an `int` as a number, anything else as its text and, if it has one, its worth. */
export const VALUE = z.union([
  z.number(),
  z.object({
    kind: z.enum(['none', 'float', 'other']),
    text: z.string(),
    number: z.nullable(z.number()),
  }),
]);

/** One call of a function of `random`. */
export const DRAW = z.object({
  kind: z.enum(['number', 'order', 'seed']),
  /** As the student made it, such as "randint(0, 9)". For display only. */
  text: z.string(),
  /** The arguments, if the function is `randint` and they are whole. */
  randint: z.nullable(z.tuple([z.number(), z.number()])),
  /** How many results it could have had; null for a fraction. For an order, how many items. */
  size: z.nullable(z.number()),
  place: SOME_PLACE,
});

const name = z.string();
const near = z.nullable(name);

/** What the commonest errors are about, so that nobody has to read Python's English. */
const DETAIL = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('unknown-name'), name, near, isModule: z.boolean() }),
  z.object({ kind: z.literal('unset-variable'), name }),
  z.object({ kind: z.literal('no-attribute'), owner: name, name, near }),
  z.object({ kind: z.literal('no-module'), name }),
  z.object({ kind: z.literal('no-file'), name }),
  /** `callee` is a qualified name, such as "Class.method". */
  z.object({ kind: z.literal('arguments'), callee: name, areTooMany: z.boolean() }),
  z.object({ kind: z.literal('operands'), operator: name, left: name, right: name }),
  z.object({ kind: z.literal('not-callable'), type: name }),
  z.object({ kind: z.literal('not-whole'), type: name }),
  z.object({ kind: z.literal('recursion'), name }),
  /** The work's own `raise` or `assert`. */
  z.object({ kind: z.literal('raised'), message: z.string() }),
  /** A partner that the driver made lacks the member, or has no such arguments for it. */
  z.object({ kind: z.literal('partner'), name, isKnown: z.boolean() }),
]);

export const CRASH = z.object({
  type: name,
  /** Python's own line, which is English. */
  text: z.string(),
  detail: z.nullable(DETAIL),
});

/** Why a run did not end normally. */
export const TROUBLE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('crash'), crash: CRASH, place: SOME_PLACE }),
  /** The steps ran out. The place is that of the outermost loop that was still going round. */
  z.object({ kind: z.literal('endless'), place: SOME_PLACE }),
  /** The driver stopped it. `stack` holds the lines that were running, the outermost first. */
  z.object({ kind: z.literal('cut-off'), place: SOME_PLACE, stack: z.array(PLACE) }),
]);

export type Value = z.infer<typeof VALUE>;
export type Draw = z.infer<typeof DRAW>;
export type Crash = z.infer<typeof CRASH>;
export type CrashDetail = z.infer<typeof DETAIL>;
export type Trouble = z.infer<typeof TROUBLE>;

export function textOf(value: Value | undefined): string {
  return typeof value === 'object' ? value.text : String(value ?? 'None');
}

export function worthOf(value: Value | undefined): number | null {
  return typeof value === 'object' ? value.number : (value ?? null);
}

export function kindOf(value: Value | undefined): 'int' | 'none' | 'float' | 'other' {
  return typeof value === 'number' ? 'int' : (value?.kind ?? 'none');
}
