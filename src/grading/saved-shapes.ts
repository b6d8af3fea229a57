// The shape of `results.json`, in each of its versions.

import * as z from 'zod/mini';
import { describeProblem, type Problem } from '../errors/error.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { LIMITS } from '../limits.ts';
import type { Score } from './results.ts';
import { CREDITS } from './scheme.ts';

const text = z.string();
const texts = z.array(text);
const upTo = (most: number) => z.number().check(z.minimum(0), z.maximum(most));
const points = upTo(LIMITS.points.max);
const total = upTo(LIMITS.points.max * LIMITS.cases.max);
/** Sums of chances may pass 1 by a rounding. */
const share = upTo(1 + 1e-9);
const index = z.int().check(z.minimum(0));
const translated = <Shape extends z.ZodMiniType>(shape: Shape) =>
  z.object({ en: shape, nl: shape });

const PLACE = z.object({ file: index, line: index });
const PROGRAM = z.array(
  z.object({ path: text, name: text, text, cells: z.exactOptional(z.array(index)) }),
);
const PROBLEM = z.custom<Problem>(canBeSaid);

const STEPS = z.array(
  z.object({
    text,
    typed: z.exactOptional(text),
    facts: z.exactOptional(z.array(z.object({ start: index, end: index, fact: text }))),
    correction: z.exactOptional(text),
  }),
);

const EXPLANATION = z.object({
  title: text,
  message: text,
  hint: text,
  missed: z.exactOptional(text),
  runs: z.array(
    z.object({
      setting: text,
      steps: STEPS,
    }),
  ),
  chart: z.exactOptional(
    z.object({
      subject: text,
      bars: z.array(z.object({ label: text, expected: share, actual: share })),
    }),
  ),
});

const COMPARISON = z.object({
  part: text,
  name: z.exactOptional(text),
  code: text,
  method: z.enum(['exact', 'sampled']),
  runs: index,
});

const YES = z.exactOptional(z.literal(true));

const CHECK_NAMES = z.array(z.object({ part: text, check: text })).check(z.minLength(1));
const HINDRANCE = { problem: PROBLEM, isHidden: YES, steps: z.exactOptional(STEPS) };

const FINDINGS = {
  faults: z.array(
    z
      .object({
        code: text,
        cause: z.nullable(text),
        parts: texts,
        checks: z.exactOptional(CHECK_NAMES),
        deduction: z.exactOptional(points.check(z.positive())),
        isHidden: YES,
        place: z.nullable(PLACE),
        replay: z.array(z.unknown()),
        explanation: translated(EXPLANATION),
      })
      .check(z.refine(({ parts, deduction }) => parts.length > 0 || deduction !== undefined)),
  ),
  notes: z.array(
    z.object({
      code: text,
      part: z.nullable(text),
      place: z.nullable(PLACE),
      message: translated(text),
      isHidden: YES,
    }),
  ),
  comparisons: z.exactOptional(z.array(COMPARISON)),
  reading: z.exactOptional(
    z.object({
      steps: STEPS,
      sentences: z.array(z.object({ sentence: text, meaning: text })),
      lines: z.exactOptional(texts),
    }),
  ),
  untried: z.exactOptional(z.object({ ...HINDRANCE, checks: CHECK_NAMES })),
};

const VERDICT = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('judged'),
    isStale: YES,
    ...FINDINGS,
  }),
  z.object({ kind: z.literal('nothing-handed-in') }),
  z.object({
    kind: z.literal('not-judged'),
    isStale: YES,
    ...HINDRANCE,
    byParts: z.exactOptional(z.object(FINDINGS)),
  }),
]);

const WORK = { file: z.nullable(text), program: PROGRAM, verdict: VERDICT };
const SCORE = { score: z.nullable(total), outOf: total.check(z.positive()) };
const isWithin = z.refine<Score>(({ score, outOf }) => (score ?? 0) <= outOf);
const OWN_PARTS = z.exactOptional(z.array(z.object({ ...SCORE, name: text }).check(isWithin)));
const ADJUSTMENT = z.nullable(
  z.object({ ...SCORE, comment: text, parts: OWN_PARTS }).check(isWithin),
);

const PART_1 = z.object({ name: text, label: text, points });
const ROW_1 = z.object({
  student: text,
  id: z.nullable(text),
  files: texts,
  bytes: index,
  ...WORK,
  candidates: z.exactOptional(z.array(PROGRAM)),
  adjustment: ADJUSTMENT,
  revision: z.nullable(
    z.object({ chosen: z.nullable(index), isMended: z.boolean(), original: z.object(WORK) }),
  ),
});
const LAPSED_1 = z.object({ student: text, adjustment: ADJUSTMENT, wasRevised: z.boolean() });

const partsOf = <Shape extends z.ZodMiniType>(part: Shape) =>
  z.array(part).check(z.maxLength(LIMITS.cases.max));
const rowsOf = <Shape extends z.ZodMiniType>(row: Shape) =>
  z.array(row).check(z.maxLength(LIMITS.submissions.max));

export const VERSION_1 = z.object({
  assignment: text,
  parts: partsOf(PART_1),
  runtime: z.object({ name: text, version: text }),
  layout: text,
  isLayoutForced: z.boolean(),
  otherLayouts: z.array(z.object({ layout: text, students: index })),
  submissions: rowsOf(ROW_1),
  skipped: texts,
  superseded: texts,
  similar: z.array(
    z.object({
      students: z.tuple([text, text]),
      share,
      places: z.tuple([z.array(PLACE), z.array(PLACE)]),
    }),
  ),
  lapsed: z.array(LAPSED_1),
});

const CHECKS = partsOf(z.object({ name: text, label: text, weight: points, isHidden: YES })).check(
  z.refine((checks) => checks.some(({ weight }) => weight > 0)),
);
const PART = z.extend(PART_1, {
  checks: z.exactOptional(CHECKS),
  former: z.exactOptional(z.array(points)),
  usual: z.exactOptional(z.nullable(z.object({ points, weights: z.array(points) }))),
});

const ROW = z.extend(ROW_1, {
  key: text,
  alias: z.exactOptional(text),
  isLate: YES,
  origin: z.object({ export: text, layout: text, exercise: z.nullable(text) }),
  change: z.nullable(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(['added', 'absent']) }),
      z.object({ kind: z.literal('changed'), before: z.object(SCORE).check(isWithin) }),
    ]),
  ),
});

export const VERSION_2 = z.extend(VERSION_1, {
  edition: text,
  parts: partsOf(PART),
  credit: z.enum(CREDITS),
  meanings: z.exactOptional(z.record(text, translated(text))),
  glosses: z.exactOptional(z.array(z.object({ sentence: text, meaning: z.nullable(text) }))),
  submissions: rowsOf(ROW),
  lapsed: z.array(
    z.extend(LAPSED_1, {
      key: text,
      isSeen: z.boolean(),
      kept: z.nullable(z.object({ assignment: text, row: ROW })),
    }),
  ),
});

function canBeSaid(problem: unknown): boolean {
  try {
    return LANGUAGES.every((language) => describeProblem(problem as Problem, language) !== '');
  } catch {
    return false;
  }
}
