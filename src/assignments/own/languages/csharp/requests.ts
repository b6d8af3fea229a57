// What the host answers. `runtimes/csharp/host/Cases/` is the other end.

import * as z from 'zod/mini';
import { HEADER } from '../../judging/runner.ts';
import { OUTCOME } from '../../outcome.ts';

const [text, flag] = [z.string(), z.boolean()];
const PLACE = z.object({ file: z.int(), line: z.int() });
const place = z.nullable(PLACE);

const COMPILE_ERROR = z.object({ kind: z.literal('compile-error'), place, text, code: text });
/** A limit of ours. */
const REFUSAL = z.object({
  kind: z.enum(['not-allowed', 'missing-library', 'cannot-observe']),
  place,
  text,
});

const DEFINITION = z.object({
  header: HEADER,
  place,
  /** Whether it is not written yet. */
  isEmpty: flag,
  /** Of a local function: a variable that has no value unless the program is started. */
  captures: z.nullable(text),
});

const READY = z.object({
  kind: z.literal('ready'),
  definitions: z.array(DEFINITION),
  mentions: z.array(z.object({ name: text, place: PLACE })),
  hasEntry: flag,
  /** Where it throws away what is typed: in its last statement, and elsewhere. */
  closingPause: place,
  pauses: z.array(PLACE),
});

export const OPENED = z.union([READY, COMPILE_ERROR, REFUSAL]);

const FIT = z.object({
  headers: z.array(HEADER),
  refusal: z.nullable(z.union([COMPILE_ERROR, REFUSAL])),
});

export const FITS = z.union([z.array(FIT), REFUSAL]);

const THROWN = z.object({ error: text, message: text, place, isOwn: flag });

const RAN = z.object({
  kind: z.literal('ran'),
  /** Each different one once. A sample `picks` from them, and a walk has their `chances`. */
  outcomes: z.array(OUTCOME),
  picks: z.array(z.int()),
  chances: z.nullable(z.array(text)),
  trouble: z.nullable(
    z.object({ kind: z.enum(['endless', 'overflow', 'out-of-memory']), place, isDrawing: flag }),
  ),
  crashes: z.array(THROWN),
  questions: z.record(text, text),
  drawn: z.array(z.object({ name: text, value: OUTCOME })),
  seeds: z.array(place),
  runs: z.int(),
  steps: z.number(),
  longest: z.number(),
});

export const BATCH = z.union([RAN, COMPILE_ERROR, REFUSAL]);

export type CompileError = z.infer<typeof COMPILE_ERROR>;
export type Definition = z.infer<typeof DEFINITION>;
export type Ready = z.infer<typeof READY>;
export type Fit = z.infer<typeof FIT>;
export type Thrown = z.infer<typeof THROWN>;
export type Ran = z.infer<typeof RAN>;
