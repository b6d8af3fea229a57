// What the driver answers. `driver/runs.py` is the other end.

import { Fraction } from 'fraction.js';
import * as z from 'zod/mini';
import { LOADED, SYNTAX } from '../../../../runtimes/python/loading.ts';
import { CRASH, PLACE, SOME_PLACE, TROUBLE } from '../../../../runtimes/python/observed.ts';
import { USES } from '../../judging/runner.ts';
import { OUTCOME } from '../../outcome.ts';
import { crashOf } from './crashes.ts';

/** Holds where the first seed was given, if one was. */
const SEEDS = z.array(SOME_PLACE);

export const OPENED = z.extend(LOADED, {
  /** Top-level statements that were passed over. One that asks for input is `skipped`. */
  mishaps: z.array(
    z.object({
      trouble: z.union([TROUBLE, z.object({ kind: z.literal('skipped'), place: SOME_PLACE })]),
      /** The statement's first line. */
      start: PLACE,
      binds: z.array(z.string()),
    }),
  ),
  seeds: SEEDS,
});

export const READ_CASE = z.union([USES, z.object({ syntax: SYNTAX })]);

const ENDLESS = z.object({ kind: z.literal('endless'), place: SOME_PLACE, isDrawing: z.boolean() });

const BATCH = z.object({
  trouble: z.pipe(
    z.nullable(z.union([ENDLESS, TROUBLE])),
    z.transform((trouble) => (trouble?.kind === 'crash' ? crashOf(trouble) : trouble)),
  ),
  crashes: z.array(z.pipe(z.object({ crash: CRASH, place: SOME_PLACE }), z.transform(crashOf))),
  seeds: SEEDS,
  runs: z.int(),
  steps: z.number(),
  longest: z.number(),
});

const HEX = z.string().check(z.regex(/^0x[\da-f]+$/));
const CHANCE = z.pipe(
  z.tuple([OUTCOME, HEX, HEX]),
  z.transform(([outcome, n, d]) => [outcome, new Fraction(BigInt(n), BigInt(d))] as const),
);

export const SAMPLED = z.extend(BATCH, { outcomes: z.array(OUTCOME) });
export const WALKED = z.extend(BATCH, { law: z.nullable(z.array(CHANCE)) });
export const LEEWAY = z.object({
  tryOuts: z.array(z.object({ place: PLACE, isBurden: z.boolean() })),
  isSlowToLoad: z.boolean(),
});
export const QUESTIONS = z.record(z.string(), z.string());
export const DRAWN = z.array(z.object({ name: z.string(), value: z.string() }));
export const TURNED = z.nullable(z.tuple([z.string(), z.string()]));
export const MENTIONS = z.array(z.object({ name: z.string(), place: PLACE }));
export const TRAIL = z.array(PLACE);

export type Loaded = z.infer<typeof OPENED>;
