// `results.json`: the same file in the terminal and on the page. Every later release must open
// version 1, so a change of shape needs a new version and a migration.

import * as z from 'zod/mini';
import { describeProblem, RaadlabError, type Problem } from '../errors/error.ts';
import { decodeText } from '../formats/decode.ts';
import type { NamedText } from '../formats/html.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { totalOf } from './mark.ts';
import type { Results } from './results.ts';

export const RESULTS_FILE = 'results.json';
const HEAD = { format: 'raadlab-results', version: 1 } as const;

const text = z.string();
const texts = z.array(text);
const amount = z.number().check(z.minimum(0));
const index = z.int().check(z.minimum(0));
const translated = <Shape extends z.ZodMiniType>(shape: Shape) =>
  z.object({ en: shape, nl: shape });

const PLACE = z.object({ file: index, line: index });
const PROGRAM = z.array(
  z.object({ path: text, name: text, text, cells: z.exactOptional(z.array(index)) }),
);
const PROBLEM = z.custom<Problem>(canBeSaid);

const EXPLANATION = z.object({
  title: text,
  message: text,
  hint: text,
  runs: z.array(
    z.object({
      setting: text,
      steps: z.array(z.object({ text, correction: z.exactOptional(text) })),
    }),
  ),
  chart: z.exactOptional(
    z.object({
      subject: text,
      bars: z.array(z.object({ label: text, expected: amount, actual: amount })),
    }),
  ),
});

const COMPARISON = z.object({
  part: text,
  code: text,
  method: z.enum(['exact', 'sampled']),
  runs: index,
});

const VERDICT = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('judged'),
    faults: z.array(
      z.object({
        code: text,
        cause: z.nullable(text),
        parts: texts.check(z.minLength(1)),
        place: z.nullable(PLACE),
        replay: z.array(z.unknown()),
        explanation: translated(EXPLANATION),
      }),
    ),
    notes: z.array(
      z.object({
        code: text,
        part: z.nullable(text),
        place: z.nullable(PLACE),
        message: translated(text),
      }),
    ),
    comparisons: z.exactOptional(z.array(COMPARISON)),
  }),
  z.object({ kind: z.literal('nothing-handed-in') }),
  z.object({ kind: z.literal('not-judged'), problem: PROBLEM }),
]);

const WORK = { file: z.nullable(text), program: PROGRAM, verdict: VERDICT };
const ADJUSTMENT = z.nullable(
  z.object({ score: z.nullable(amount), outOf: amount, comment: text }),
);

const RESULTS = z.object({
  assignment: text,
  parts: z.array(z.object({ name: text, label: text, points: amount })),
  runtime: z.object({ name: text, version: text }),
  layout: text,
  isLayoutForced: z.boolean(),
  otherLayouts: z.array(z.object({ layout: text, students: index })),
  submissions: z.array(
    z.object({
      student: text,
      id: z.nullable(text),
      isLate: z.exactOptional(z.literal(true)),
      files: texts,
      bytes: index,
      ...WORK,
      candidates: z.exactOptional(z.array(PROGRAM)),
      adjustment: ADJUSTMENT,
      revision: z.nullable(
        z.object({ chosen: z.nullable(index), isMended: z.boolean(), original: z.object(WORK) }),
      ),
    }),
  ),
  skipped: texts,
  superseded: texts,
  similar: z.array(
    z.object({
      students: z.tuple([text, text]),
      share: amount,
      places: z.tuple([z.array(PLACE), z.array(PLACE)]),
    }),
  ),
  lapsed: z.array(z.object({ student: text, adjustment: ADJUSTMENT, wasRevised: z.boolean() })),
});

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

  const { data, error } = RESULTS.safeParse(document);
  const where = data ? contradictionIn(data) : (error.issues[0]?.path.join('.') ?? '');
  if (!data || where !== undefined)
    throw new RaadlabError('damaged-results', { name, where: where ?? null });
  return data;
}

function canBeSaid(problem: unknown): boolean {
  try {
    return LANGUAGES.every((language) => describeProblem(problem as Problem, language) !== '');
  } catch {
    return false;
  }
}

/** Where the file has the right shape but cannot be true. A fault in an unknown part would cost nothing. */
function contradictionIn({ parts, submissions }: Results): string | undefined {
  if (totalOf(parts) === 0) return 'parts';
  const names = new Set(parts.map(({ name }) => name));
  const students = new Set<string>();
  const at = submissions.findIndex(({ student, verdict }) => {
    const isKnown =
      verdict.kind !== 'judged' ||
      verdict.faults.every((fault) => fault.parts.every((part) => names.has(part)));
    return !isKnown || students.size === students.add(student).size;
  });
  return at < 0 ? undefined : `submissions.${at}`;
}
