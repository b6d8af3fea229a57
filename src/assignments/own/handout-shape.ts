// What a handout holds. Version 1 lacks the keys that are optional here.
// Anyone can edit the file, so no number in it is taken on trust.

import { Fraction } from 'fraction.js';
import * as z from 'zod/mini';
import { CREDITS } from '../../grading/scheme.ts';
import { LIMITS } from '../../limits.ts';
import { MEASURES, ROOM, WHOLE } from './comparing/aspects.ts';
import { countsIn } from './comparing/exact.ts';
import { MOST_RUNS } from './comparing/plan.ts';
import { MOST_ASPECTS, totalOf } from './comparing/tally.ts';
import { COMPARISONS } from './folder/case.ts';
import { isFitData } from './folder/data.ts';
import { USES } from './judging/runner.ts';
import { casesIn } from './key.ts';
import { MOST_STEPS } from './model.ts';
import { OUTCOME } from './outcome.ts';

const text = z.string();
const between = (min: number, max: number) => z.int().check(z.minimum(min), z.maximum(max));
const runs = between(0, MOST_RUNS);
/** One run can hold many items, and each of them counts. */
const weight = between(0, MOST_RUNS * ROOM);
const points = z.number().check(z.minimum(LIMITS.points.min), z.maximum(LIMITS.points.max));
const TASK = z.object({ title: text, statement: text, starter: text, fileName: text });

const SPREAD = z.object({
  aspect: z.templateLiteral([z.enum(MEASURES), ':', text]),
  total: weight,
  counts: z.nullable(z.array(z.tuple([OUTCOME, weight]))),
  unlisted: runs,
  cuts: z.array(z.tuple([z.number(), runs, runs])),
});

function addsUp({ total, counts, unlisted, cuts }: z.infer<typeof SPREAD>): boolean {
  const listed = totalOf(counts ?? []);
  return (
    (counts && unlisted === 0 ? listed === total : listed + unlisted <= total) &&
    cuts.every(([, below, upTo]) => below <= upTo && upTo <= total)
  );
}

const PROFILE = z
  .object({
    runs: between(1, MOST_RUNS),
    spreads: z.array(SPREAD.check(z.refine(addsUp))).check(z.maxLength(MOST_ASPECTS)),
  })
  .check(
    z.refine((one) =>
      one.spreads.some(({ aspect, total }) => aspect === WHOLE && total === one.runs),
    ),
  );

/** Reducing a longer fraction takes too long. */
const CHANCE = z.pipe(
  text.check(z.regex(/^\d{1,20000}(\/[1-9]\d{0,20000})?$/)),
  z.transform((typed) => new Fraction(typed)),
);

/** Weights that are floats leave the sum a hair off. */
const LAW = z.array(z.tuple([OUTCOME, CHANCE])).check(
  z.refine((law) => Math.abs(totalOf(countsIn(law)) - 1) < 1e-6, {
    when: ({ issues }) => issues.length === 0,
  }),
);

const CASE = z.extend(USES, {
  name: z.optional(text),
  weight: z._default(points, 1),
  code: text,
  input: text,
  compare: z.enum(COMPARISONS),
  reply: z._default(z.nullable(text), null),
  decimals: z._default(z.nullable(between(0, LIMITS.decimals.max)), null),
  order: z._default(z.enum(['kept', 'any']), 'kept'),
  specimens: z.exactOptional(
    z.array(z.tuple([OUTCOME, between(1, MOST_RUNS)])).check(z.minLength(1)),
  ),
  holds: z.exactOptional(text),
  varies: z.exactOptional(z.boolean()),
  names: z.exactOptional(z.object({ with: z.array(text), without: z.array(text) })),
  honoursSeeds: z.boolean(),
  limit: between(1, MOST_STEPS),
  mostRuns: between(1, MOST_RUNS),
  outcomes: z.union([
    z.object({ law: LAW }),
    z.object({ stages: z.tuple([PROFILE, PROFILE, PROFILE]) }),
  ]),
});

export type HandedCase = z.infer<typeof CASE>;

const PART = z.object({
  name: text,
  points,
  cases: z.array(CASE).check(
    z.refine((cases) => cases.some(({ weight }) => weight > 0)),
    z.refine(
      (cases) => new Set(cases.map(({ name }, at) => name ?? `${at + 1}`)).size === cases.length,
    ),
  ),
});

export const HANDOUT = z.object({
  language: z.optional(text),
  title: text,
  task: z.object({ en: TASK, nl: TASK }),
  credit: z._default(z.enum(CREDITS), 'parts'),
  phrases: z._default(
    z
      .array(z.tuple([text, z.nullable(z.union([text, z.number()]))]))
      .check(z.maxLength(LIMITS.phrases.max)),
    [],
  ),
  files: z._default(z.record(text, text).check(z.refine(isFitData)), {}),
  names: z.array(text),
  hidden: between(0, LIMITS.cases.max),
  parts: z.array(PART).check(
    z.refine((parts) => casesIn({ parts }).length <= LIMITS.cases.max, { path: ['cases'] }),
    z.refine((parts) => parts.some(({ points }) => points > 0), { path: ['points'] }),
    z.refine((parts) => new Set(parts.map(({ name }) => name)).size === parts.length, {
      path: ['name'],
    }),
  ),
});
