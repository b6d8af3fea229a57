// What a crash says by itself, so that Run and Check tell it alike.

import type { Crash, CrashDetail } from '../../runtimes/python/observed.ts';
import { having, holds, lineAt } from '../../runtimes/python/outline.ts';
import type { Definition, Line, Outline } from '../../runtimes/python/outline.ts';
import type { Place } from '../../runtimes/source.ts';
import * as python from './diagnose.ts';
import type { Diagnosis, PythonSymptom } from './mistakes.ts';

type Explained = Diagnosis & { readonly symptom: PythonSymptom };

const NEARLY_INIT = /^_*(init|int|innit)_*$/i;

/** `asked` holds the names that the exercise asks for: where one is misspelt, its definition is. */
export function explainCrash(
  outline: Outline,
  crash: Crash,
  place: Place | null,
  asked: readonly string[] = [],
): Explained {
  const { detail } = crash;
  const line = place && lineAt(outline, place);
  const isUncalled = detail?.kind === 'operands' && [detail.left, detail.right].includes('method');
  const missing = detail?.kind === 'no-attribute' ? detail.name : undefined;
  const found =
    python.diagnoseStrayMethod(
      outline,
      (method, owner) => method === missing || (method === '__init__' && owner === classIn(detail)),
    ) ??
    (detail?.kind === 'unknown-name' ? hiddenIn(outline, detail.name) : undefined) ??
    (line && isUncalled ? python.diagnoseNotCalled(outline, [line]) : undefined) ??
    (place && crash.text.includes("'NoneType'") ? silentBehind(outline, place) : undefined);
  const symptom = { kind: 'crash', crash } as const;
  if (found) return { symptom, ...found };
  return (
    misspelt(outline, detail, asked) ?? {
      symptom,
      ...(unwritten(outline, detail, asked) ?? python.diagnoseCrash(outline, crash, place)),
    }
  );
}

/** The class whose object lacks an attribute, or takes no arguments. */
function classIn(detail: CrashDetail | null): string | undefined {
  if (detail?.kind === 'no-attribute') return detail.owner;
  return detail?.kind === 'arguments' ? detail.callee : undefined;
}

/** A method that is called without its object is another mistake. */
function hiddenIn(outline: Outline, name: string): Diagnosis | undefined {
  const found = outline.definitions.find((one) => one.name === name);
  const isMethod = found?.parameters[0] === 'self';
  return found?.parent && !isMethod ? python.diagnoseHidden(outline, name) : undefined;
}

function misspelt(
  { definitions }: Outline,
  detail: CrashDetail | null,
  asked: readonly string[],
): Explained | undefined {
  const siblings = definitions.filter(({ parent }) => parent?.name === classIn(detail));
  const lacksInit = classIn(detail) && siblings.every(({ name }) => name !== '__init__');
  const init = lacksInit ? siblings.find(({ name }) => NEARLY_INIT.test(name)) : undefined;
  const wanted = detail && 'near' in detail && asked.includes(detail.name) ? detail : undefined;
  const near = init ?? siblings.find(({ name }) => name === wanted?.near);
  if (!near) return undefined;
  const name = wanted && !init ? wanted.name : '__init__';
  return { symptom: { kind: 'missing-name', name, near: near.name }, place: near.place };
}

/** The one function that returns nothing, and whose result the line uses. */
function silentBehind(outline: Outline, place: Place): Diagnosis | undefined {
  const { reads } = lineAt(outline, place);
  const running = python.functionAt(outline, place);
  const sources = outline.lines.filter(
    (line) =>
      python.functionAt(outline, line.place) === running &&
      line.writes.some((name) => reads.includes(name)),
  );
  const called = [reads, ...sources.map((line) => line.reads)].flat();
  const linesOf = (one: Definition): Line[] =>
    outline.lines.filter((line) => holds(one, line.place));
  const silent = outline.definitions
    .filter(({ kind, name }) => kind === 'function' && called.some((one) => isNamed(one, name)))
    .filter((one) => !linesOf(one).some(having('returns')));
  const [only, other] = silent;
  if (only && silent.every(({ isEmpty }) => isEmpty))
    return notWritten(silent.map(python.qualified));
  if (!only || other) return undefined;
  const found = python.diagnoseNone(outline, linesOf(only));
  const end = { ...only.place, line: only.lastLine };
  return found?.cause?.kind === 'no-return' ? { ...found, place: end } : found;
}

/** A name that the exercise asks for, and that the work uses before it has it. */
function unwritten(
  { definitions }: Outline,
  detail: CrashDetail | null,
  asked: readonly string[],
): Diagnosis | undefined {
  if (!detail || !('near' in detail) || !asked.includes(detail.name)) return undefined;
  const defines = (name: string): boolean => definitions.some((one) => one.name === name);
  if (detail.kind === 'unknown-name')
    return defines(detail.name) ? undefined : notWritten([detail.name]);
  return defines(detail.owner) ? notWritten([`${detail.owner}.${detail.name}`]) : undefined;
}

function notWritten(names: readonly string[]): Diagnosis {
  return { cause: { kind: 'not-written', names }, place: null };
}

const isNamed = (read: string, name: string): boolean => read === name || read === `.${name}`;
