// What the judge asks of Python. `python/runs.py` is the other end.

import { Fraction } from 'fraction.js';
import * as z from 'zod/mini';
import { LOADED, SYNTAX } from '../../runtimes/python/loading.ts';
import { CRASH, PLACE, SOME_PLACE, TROUBLE } from '../../runtimes/python/observed.ts';
import type { Case } from './folder/definition.ts';
import { OUTCOME } from './outcome.ts';

/** The `file` of a place that lies in a case. */
export const IN_CASE = -1;

/** Holds where the first seed was given, if one was. */
const SEEDS = z.array(SOME_PLACE);

export const OPENED = z.extend(LOADED, {
  /** Top-level statements that were passed over. One that asks for input is `skipped`. */
  mishaps: z.array(
    z.object({
      trouble: z.union([TROUBLE, z.object({ kind: z.literal('skipped'), place: SOME_PLACE })]),
      binds: z.array(z.string()),
      isLoop: z.boolean(),
    }),
  ),
  seeds: SEEDS,
});

/** What a case takes from the work, and what it takes from the libraries that the model imports. */
export const USES = z.object({
  needs: z.array(z.string()),
  imports: z.array(
    z.object({ name: z.string(), module: z.string(), member: z.nullable(z.string()) }),
  ),
});

/** A case as Python runs it. */
export interface RunnableCase extends Case, Uses {
  /** Whether the model or the case seeds, so that the work's seeds count too. */
  readonly honoursSeeds: boolean;
  /** The steps that one run may take. */
  readonly limit: number;
}

export const READ_CASE = z.union([USES, z.object({ syntax: SYNTAX })]);

const BATCH = z.object({
  /** Why the batch ended early. */
  trouble: z.nullable(TROUBLE),
  /** One for each line at which something was raised. */
  crashes: z.array(z.object({ crash: CRASH, place: SOME_PLACE })),
  seeds: SEEDS,
  runs: z.int(),
  steps: z.number(),
  /** The steps of the longest run. */
  longest: z.number(),
});

const HEX = z.string().check(z.regex(/^0x[\da-f]+$/));
const CHANCE = z.pipe(
  z.tuple([OUTCOME, HEX, HEX]),
  z.transform(([outcome, n, d]) => [outcome, new Fraction(BigInt(n), BigInt(d))] as const),
);

export const SAMPLED = z.extend(BATCH, { outcomes: z.array(OUTCOME) });
export const WALKED = z.extend(BATCH, { law: z.nullable(z.array(CHANCE)) });
export const TRAIL = z.array(PLACE);

export type Opened = z.infer<typeof OPENED>;
export type Uses = z.infer<typeof USES>;
export type Batch = z.infer<typeof BATCH>;
export type Sampled = z.infer<typeof SAMPLED>;
export type Walked = z.infer<typeof WALKED>;
export type ReadCase = z.infer<typeof READ_CASE>;
