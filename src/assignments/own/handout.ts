// The file with which students check themselves. It holds what the model does, and not how.
// Every later release must open each version, so a change of shape or meaning needs a new version.

import * as z from 'zod/mini';
import { RaadlabError } from '../../errors/error.ts';
import { holdsHandout } from '../../formats/one-file.ts';
import { ownOf, type Own } from './assignment.ts';
import { planFor } from './comparing/plan.ts';
import type { Profile } from './comparing/profile.ts';
import { isDialogue } from './folder/case.ts';
import type { Folder } from './folder/folder.ts';
import { HANDOUT, type HandedCase } from './handout-shape.ts';
import type { Runner } from './judging/runner.ts';
import { casesIn, profileOfLaw, type Answer } from './key.ts';
import { CODE_LANGUAGES, FIRST_LANGUAGE } from './languages/index.ts';
import { amongFiles } from './languages/language.ts';
import type { ModelKey } from './model.ts';

const HEAD = { format: 'raadlab-assignment', version: 2 } as const;

export const HANDOUT_EXTENSION = '.raadlab';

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
    // The open cases share all the points of their part.
    const isWeighed = all.some((one) => isShown(one) && one.weight > 0);
    for (const one of all.filter(isShown)) {
      const { code, input, compare, needs, imports, records, honoursSeeds, limit, mostRuns } = one;
      const outcomes = await outcomesOf(one, runner);
      const counted = { name: one.name, weight: isWeighed ? one.weight : 1 };
      const limits = { honoursSeeds, limit, mostRuns };
      cases.push({
        ...counted,
        code,
        input,
        compare,
        needs,
        imports,
        records,
        headers: one.headers,
        pausesAsk: one.pausesAsk,
        ...limits,
        ...(isDialogue(one) && {
          reply: one.reply,
          decimals: one.decimals,
          order: one.order,
          specimens: one.specimens,
        }),
        ...(one.holds && { holds: one.holds, varies: one.varies, reply: one.reply }),
        names: one.names,
        outcomes,
      });
      if (!one.law) report?.((sampled.indexOf(one) + 1) / sampled.length);
    }
    if (cases.length > 0) parts.push({ name, points, cases });
  }
  const { title, task, credit, names } = ownOf({ ...folder, parts: shown });
  const phrases = casesIn(folder)[0]?.phrases;
  const hidden = casesIn(folder).length - casesIn({ parts: shown }).length;
  const { data: files } = folder;
  const head = { ...HEAD, language: folder.language.name };
  return `${JSON.stringify({ ...head, title, task, credit, names, hidden, phrases, files, parts })}\n`;
}

async function outcomesOf(answer: Answer, runner: Runner): Promise<object> {
  if (answer.law)
    return { law: answer.law.map(([outcome, chance]) => [outcome, chance.toFraction()]) };
  const stages: Profile[] = [];
  for (const stage of planFor(answer.mostRuns).stages.keys())
    stages.push(await answer.profileAt(stage, runner));
  return { stages };
}

/** True too for an HTML file with a handout in it, which `handoutIn` takes out. */
export function isHandout(content: string): boolean {
  return content.slice(0, 100).includes(HEAD.format) || holdsHandout(content);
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
  const { data: handout, error } = HANDOUT.safeParse(document);
  if (!handout || version < 1) {
    const field = error?.issues[0]?.path.findLast((step) => typeof step === 'string');
    throw new RaadlabError('damaged-handout', { name, field });
  }

  const named = handout.language ?? FIRST_LANGUAGE.name;
  const language = CODE_LANGUAGES.find((one) => one.name === named);
  if (!language) throw new RaadlabError('newer-handout', { name });

  const isVersion1 = version === 1;
  const parts = handout.parts.map((part) => ({
    ...part,
    cases: part.cases.map((one, at) => ({
      ...answerOf(one, at),
      phrases: handout.phrases,
      isVersion1,
    })),
  }));
  const key = {
    language: amongFiles(language, handout.files),
    parts,
    hidden: handout.hidden,
  };
  return { ...handout, ...key, data: handout.files, key: () => Promise.resolve(key) };
}

function answerOf({ outcomes, name, ...handed }: HandedCase, at: number): Omit<Answer, 'phrases'> {
  const one = { ...handed, name: name ?? String(at + 1), isHidden: false };
  if ('stages' in outcomes) {
    const { stages } = outcomes;
    return { ...one, law: null, profileAt: (stage) => Promise.resolve(stages[stage] ?? stages[2]) };
  }
  const { law } = outcomes;
  return { ...one, law, profileAt: profileOfLaw(law) };
}
