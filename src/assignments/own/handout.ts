// The file with which students check themselves. It holds what the model does, and not how.
// Every later release must open version 1, so a change of shape or meaning needs a new version.

import { Fraction } from 'fraction.js';
import * as z from 'zod/mini';
import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';
import { ownOf, type Own } from './assignment.ts';
import { MEASURES } from './comparing/aspects.ts';
import { MOST_RUNS, planFor } from './comparing/plan.ts';
import type { Profile } from './comparing/profile.ts';
import { COMPARISONS } from './folder/definition.ts';
import type { Folder } from './folder/folder.ts';
import type { Runner } from './judging/runner.ts';
import { casesIn, profileOfLaw, type Answer } from './key.ts';
import { MOST_STEPS, type ModelKey } from './model.ts';
import { OUTCOME } from './outcome.ts';
import { USES } from './requests.ts';

const HEAD = { format: 'raadlab-assignment', version: 1 } as const;

export const HANDOUT_EXTENSION = '.raadlab';

const text = z.string();
const upTo = (max: number) => z.int().check(z.minimum(0), z.maximum(max));
const runs = upTo(MOST_RUNS);
const TASK = z.object({ title: text, statement: text, starter: text, fileName: text });

const PROFILE = z.object({
  runs,
  spreads: z.array(
    z.object({
      aspect: z.templateLiteral([z.enum(MEASURES), ':', text]),
      total: z.int(),
      counts: z.nullable(z.array(z.tuple([OUTCOME, z.int()]))),
      unlisted: runs,
      cuts: z.array(z.tuple([z.number(), runs, runs])),
    }),
  ),
});

const CASE = z.extend(USES, {
  code: text,
  input: text,
  compare: z.enum(COMPARISONS),
  honoursSeeds: z.boolean(),
  limit: upTo(MOST_STEPS),
  mostRuns: runs.check(z.minimum(1)),
  outcomes: z.union([
    z.object({ law: z.array(z.tuple([OUTCOME, text.check(z.regex(/^\d+(\/[1-9]\d*)?$/))])) }),
    z.object({ stages: z.tuple([PROFILE, PROFILE, PROFILE]) }),
  ]),
});

const HANDOUT = z.object({
  title: text,
  task: z.object({ en: TASK, nl: TASK }),
  names: z.array(text),
  hidden: upTo(LIMITS.cases.max),
  parts: z
    .array(
      z.object({
        name: text,
        points: z.number().check(z.minimum(0)),
        cases: z.array(CASE).check(z.minLength(1)),
      }),
    )
    .check(z.minLength(1)),
});

/** A part with only hidden cases is left out: nothing could be said of it. */
export async function writeHandout(
  { folder, key }: { readonly folder: Folder; readonly key: ModelKey },
  runner: Runner,
  report?: (share: number) => void,
): Promise<string> {
  const isShown = ({ isHidden }: { isHidden: boolean }): boolean => !isHidden;
  const shown = folder.parts
    .map((part) => ({ ...part, cases: part.cases.filter(isShown) }))
    .filter(({ cases }) => cases.length > 0);
  if (shown.every(({ points }) => points === 0))
    throw new RaadlabError('all-hidden', { file: folder.definitionPath });

  const sampled = casesIn(key).filter((one) => isShown(one) && !one.law);
  const parts = [];
  for (const { name, points, cases: all } of key.parts) {
    const cases = [];
    for (const one of all.filter(isShown)) {
      const { code, input, compare, needs, imports, honoursSeeds, limit, mostRuns } = one;
      const outcomes = await outcomesOf(one, runner);
      cases.push({ code, input, compare, needs, imports, honoursSeeds, limit, mostRuns, outcomes });
      if (!one.law) report?.((sampled.indexOf(one) + 1) / sampled.length);
    }
    if (cases.length > 0) parts.push({ name, points, cases });
  }
  const { title, task, names } = ownOf({ ...folder, parts: shown });
  const hidden = casesIn(folder).length - casesIn({ parts: shown }).length;
  return `${JSON.stringify({ ...HEAD, title, task, names, hidden, parts })}\n`;
}

async function outcomesOf(answer: Answer, runner: Runner): Promise<object> {
  if (answer.law)
    return { law: answer.law.map(([outcome, chance]) => [outcome, chance.toFraction()]) };
  const stages: Profile[] = [];
  for (const stage of planFor(answer.mostRuns).stages.keys())
    stages.push(await answer.profileAt(stage, runner));
  return { stages };
}

export function isHandout(content: string): boolean {
  return content.slice(0, 100).includes(HEAD.format);
}

/** `name` is what an error calls it. */
export function openHandout(name: string, content: string): Own {
  if (!isHandout(content)) throw new RaadlabError('not-handout', { name });
  let document: unknown;
  try {
    document = JSON.parse(content);
  } catch (cause) {
    throw new RaadlabError('damaged-handout', { name }, { cause });
  }
  const { version = 0 } = z.object({ version: z.int() }).safeParse(document).data ?? {};
  if (version > HEAD.version) throw new RaadlabError('newer-handout', { name });
  const handout = HANDOUT.safeParse(document).data;
  if (!handout || version < 1) throw new RaadlabError('damaged-handout', { name });

  const parts = handout.parts.map((part) => ({ ...part, cases: part.cases.map(answerOf) }));
  return { ...handout, parts, key: () => Promise.resolve({ parts, hidden: handout.hidden }) };
}

function answerOf({ outcomes, ...one }: z.infer<typeof CASE>): Answer {
  if ('stages' in outcomes) {
    const { stages } = outcomes;
    return { ...one, law: null, profileAt: (stage) => Promise.resolve(stages[stage] ?? stages[2]) };
  }
  const law = outcomes.law.map(([outcome, chance]) => [outcome, new Fraction(chance)] as const);
  return { ...one, law, profileAt: profileOfLaw(law) };
}
