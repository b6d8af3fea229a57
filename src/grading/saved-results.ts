// `results.json`: the same file in the terminal and on the page. Every later release must open
// each version, so a change of shape needs a new version and a migration.

import * as z from 'zod/mini';
import { RaadlabError } from '../errors/error.ts';
import { decodeText } from '../formats/decode.ts';
import type { NamedText } from '../formats/html.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { keyFor, originOf } from './late-work/rows.ts';
import type { Results } from './results.ts';
import { VERSION_1, VERSION_2 } from './saved-shapes.ts';
import { checksOf, totalOf } from './scheme.ts';
import { findingsOf, type Fault } from './verdict.ts';

export const RESULTS_FILE = 'results.json';
const HEAD = { format: 'raadlab-results', version: 2 } as const;

/** Tells saved results from the work of a class, among the files that a teacher gives. */
export function resultsAmong<Given>(
  given: readonly Given[],
  nameOf: (one: Given) => string,
): { saved: Given | undefined; work: Given[] } {
  const [saved, second] = given.filter((one) => /\.json$/i.test(nameOf(one)));
  if (second !== undefined) throw new RaadlabError('one-results-file', {});
  return { saved, work: given.filter((one) => one !== saved) };
}

export function isSavedResults(text: string): boolean {
  return text.slice(0, 100).includes(HEAD.format);
}

/** The results with their format and version, as they are stored. */
export function documentOf(results: Results): object {
  return { ...HEAD, ...results };
}

export function saveResults(results: Results): NamedText {
  return { name: RESULTS_FILE, content: `${JSON.stringify(documentOf(results), null, 1)}\n` };
}

/** `name` is what an error calls the file. */
export function openResults(name: string, bytes: Uint8Array): Results {
  requireSize(name, bytes.length, LIMITS.classBytes);
  let document: unknown;
  try {
    document = JSON.parse(decodeText(bytes));
  } catch (cause) {
    throw new RaadlabError('damaged-results', { name, where: null }, { cause });
  }
  return resultsIn(name, document);
}

export function resultsIn(name: string, document: unknown): Results {
  const head = z.object({ format: z.literal(HEAD.format), version: z.int() }).safeParse(document);
  if (!head.success) throw new RaadlabError('not-results', { name });
  if (head.data.version > HEAD.version) throw new RaadlabError('newer-results', { name });

  const shape = head.data.version === 1 ? z.pipe(VERSION_1, z.transform(fromVersion1)) : VERSION_2;
  const { data, error } = shape.safeParse(document);
  const where = data ? contradictionIn(data) : (error.issues[0]?.path.join('.') ?? '');
  if (!data || where !== undefined)
    throw new RaadlabError('damaged-results', { name, where: where ?? null });
  return data;
}

function fromVersion1(old: z.infer<typeof VERSION_1>): Results {
  const origin = originOf(old, null);
  const ids = new Map(old.submissions.map(({ student, id }) => [student, id]));
  return {
    ...old,
    edition: '',
    parts: old.parts.map((part) => ({ ...part, usual: null })),
    credit: 'parts',
    submissions: old.submissions.map((one) => ({ ...one, key: keyFor(one), origin, change: null })),
    lapsed: old.lapsed.map((one) => ({
      ...one,
      key: keyFor({ ...one, id: ids.get(one.student) ?? null }),
      isSeen: false,
      kept: null,
    })),
  };
}

/** Where the file has the right shape but cannot be true. A fault in an unknown part would cost nothing. */
function contradictionIn({ parts, submissions }: Results): string | undefined {
  if (totalOf(parts) === 0) return 'parts';
  const checks = new Map(parts.map((part) => [part.name, checksOf(part).map(({ name }) => name)]));
  const costsSomething = (fault: Fault): boolean =>
    fault.parts.every((part) => checks.has(part)) &&
    (fault.checks ?? []).every(({ part, check }) => checks.get(part)?.includes(check));
  const [students, keys] = [new Set<string>(), new Set<string>()];
  const at = submissions.findIndex(({ student, key, verdict }) => {
    const isKnown = findingsOf(verdict).faults.every(costsSomething);
    return (
      !isKnown || students.size === students.add(student).size || keys.size === keys.add(key).size
    );
  });
  return at < 0 ? undefined : `submissions.${at}`;
}
