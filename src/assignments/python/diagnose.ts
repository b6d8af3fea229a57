// From a symptom to the beginner's mistake behind it. None of this can change a mark.

import type { Syntax } from '../../runtimes/python/loading.ts';
import type { Crash } from '../../runtimes/python/observed.ts';
import { having, holds, innermost, lineAt } from '../../runtimes/python/outline.ts';
import type { Definition, Line, Outline } from '../../runtimes/python/outline.ts';
import type { Place } from '../../runtimes/source.ts';
import type { Diagnosis } from './mistakes.ts';

const NAMES_FOR_SELF = ['self', 'cls', 'this', 'zelf', 's'];
/** A `print` may be followed by a `break`, and by the head of its loop. */
const LAST_LINES = 3;

export function diagnoseSyntax({ kind, symbol, place }: Syntax): Diagnosis {
  if (kind === 'pasted-character') return { cause: { kind, character: symbol }, place };
  return kind === 'tabs' ? { cause: { kind: 'tabs-and-spaces' }, place } : { place };
}

export function diagnoseCrash(outline: Outline, { detail }: Crash, place: Place | null): Diagnosis {
  const running = functionAt(outline, place);
  if (detail?.kind === 'recursion') {
    const has = (decorator: string): boolean => running?.decorators.includes(decorator) ?? false;
    const role = has('setter') ? 'setter' : has('property') ? 'getter' : null;
    return { cause: { kind: 'recursion', name: running?.name ?? detail.name, role }, place };
  }
  if (detail?.kind === 'arguments') {
    const callee = outline.definitions.findLast((one) => qualified(one) === detail.callee);
    if (callee && detail.areTooMany && lacksSelf(callee)) return noSelf(callee);
    return { place: place ?? callee?.place ?? null };
  }
  if (detail?.kind === 'unknown-name' && detail.name === 'self' && running && lacksSelf(running))
    return noSelf(running);
  if (detail?.kind === 'no-attribute') return keptInVariable(outline, detail.name) ?? { place };
  const mayLackSelf = ['unknown-name', 'unset-variable', 'operands'].includes(detail?.kind ?? '');
  const about = detail && 'name' in detail ? detail.name : undefined;
  return (
    (mayLackSelf && running && place && readWithoutSelf(outline, running, place, about)) || {
      place,
    }
  );
}

/** Steps may run out in a function that calls itself, before the stack does. */
export function diagnoseEndless(outline: Outline, place: Place | null): Diagnosis {
  if (innermost(outline.loops, place)) return { place };
  const { name = '' } = functionAt(outline, place) ?? {};
  const callsItself =
    place && lineAt(outline, place).reads.some((read) => [name, `.${name}`].includes(read));
  return callsItself ? { cause: { kind: 'recursion', name, role: null }, place } : { place };
}

/** A line in `trail` that names a method where it should call it. */
export function diagnoseNotCalled(
  { definitions }: Outline,
  trail: readonly Line[],
): Diagnosis | undefined {
  const methods = definitions.filter(
    ({ parent, decorators }) => parent?.kind === 'class' && decorators.length === 0,
  );
  for (const line of trail.filter((one) => !having('calls')(one))) {
    const method = methods.find(({ name }) => line.reads.includes(`.${name}`));
    if (method) return { cause: { kind: 'not-called', name: method.name }, place: line.place };
  }
  return undefined;
}

/** Why a function gave None. `trail` holds the lines that ran. */
export function diagnoseNone(outline: Outline, trail: readonly Line[]): Diagnosis | undefined {
  // A `return` may just hand on the None of a function that it called.
  const own = trail.slice(0, trail.findLastIndex((line) => !handsOn(line)) + 1);
  const last = own.at(-1);
  const culprit = functionAt(outline, last?.place);
  if (!last || !culprit) return undefined;
  const print = own
    .slice(-LAST_LINES)
    .findLast((line) => having('prints')(line) && line.reads.length > 1);
  const { name } = culprit;
  if (print) return { cause: { kind: 'print-for-return', name }, place: print.place };
  // A function that ends in a `return` of a variable does return: the variable is None.
  const doesReturn =
    trail.slice(own.length).some(({ place }) => holds(culprit, place)) && last.writes.length > 0;
  return doesReturn ? undefined : { cause: { kind: 'no-return', name }, place: last.place };
}

/** A method that sets a variable where it meant the attribute, which thus keeps its old value. */
export function diagnoseLostUpdate(
  outline: Outline,
  trail: readonly Line[],
): Diagnosis | undefined {
  for (const { place, writes, reads } of trail) {
    const method = functionAt(outline, place);
    const own = method ? linesOf(outline, method) : [];
    const name = writes.find(
      (one) =>
        !reads.includes(`.${one}`) &&
        own.some((line) => line.reads.includes(`.${one}`)) &&
        !own.some((line) => line.writes.includes(`.${one}`) && line.reads.includes(one)) &&
        !trail.some((line) => line.writes.includes(`.${one}`)),
    );
    if (name) return { cause: { kind: 'no-self-dot', name }, place };
  }
  return undefined;
}

/** A method that stands outside its class or inside another method, if `matters` says so. */
export function diagnoseStrayMethod(
  { definitions }: Outline,
  matters: (method: string, owner: string) => boolean,
): Diagnosis | undefined {
  for (const [index, one] of definitions.entries()) {
    const { name, parent, place } = one;
    if (one.parameters[0] !== 'self' || parent?.kind === 'class') continue;
    const before = definitions.slice(0, index).filter((other) => other.place.file === place.file);
    const owner = before.findLast(({ kind }) => kind === 'class');
    if (!owner || !matters(name, owner.name)) continue;
    if (parent && holds(owner, place))
      return { cause: { kind: 'indented-too-far', name, parent: parent.name }, place };
    // The methods below one that stands too far left have become its inner functions.
    const first = before.find((other) => holds(other, place)) ?? one;
    return {
      cause: { kind: 'outside-class', name: first.name, owner: owner.name },
      place: first.place,
    };
  }
  return undefined;
}

/** A class or function that the text has, but not at the top level. */
export function diagnoseHidden({ definitions }: Outline, name: string): Diagnosis | undefined {
  const found = definitions.find((one) => one.name === name);
  const parent = found?.parent?.name ?? null;
  return found && { cause: { kind: 'indented-too-far', name, parent }, place: found.place };
}

export function functionAt(
  { definitions }: Outline,
  place: Place | null | undefined,
): Definition | undefined {
  return innermost(
    definitions.filter(({ kind }) => kind === 'function'),
    place,
  );
}

export function qualified({ parent, name }: Definition): string {
  return parent ? `${parent.name}.${name}` : name;
}

function linesOf({ lines }: Outline, definition: Definition): Line[] {
  return lines.filter(({ place }) => holds(definition, place));
}

/** Whether a line only returns what it got from elsewhere. */
export function handsOn(line: Line): boolean {
  return having('returns')(line) && line.reads.length > 0 && !having('prints')(line);
}

function lacksSelf({ parent, parameters: [first = ''], decorators }: Definition): boolean {
  return (
    parent?.kind === 'class' &&
    !NAMES_FOR_SELF.includes(first) &&
    !decorators.includes('staticmethod')
  );
}

function noSelf({ name, place }: Definition): Diagnosis {
  return { cause: { kind: 'no-self-parameter', name }, place };
}

/** An attribute is missing because a method put its value in a variable of that name. */
function keptInVariable(outline: Outline, name: string): Diagnosis | undefined {
  const first = outline.lines.find(
    ({ writes, place }) =>
      (writes.includes(name) || writes.includes(`.${name}`)) &&
      functionAt(outline, place)?.parent?.kind === 'class',
  );
  return first?.writes.includes(name)
    ? { cause: { kind: 'no-self-dot', name }, place: first.place }
    : undefined;
}

/** A line reads a variable that its method doesn't have, where the object has such a member. */
function readWithoutSelf(
  outline: Outline,
  method: Definition,
  place: Place,
  about?: string,
): Diagnosis | undefined {
  const owner = outline.definitions.find((one) => one.kind === 'class' && holds(one, place));
  const { reads, writes } = lineAt(outline, place);
  const isMember = (name: string): boolean =>
    outline.lines.some((line) => line.writes.includes(`.${name}`)) ||
    outline.definitions.some((one) => one.name === name && one.parent?.kind === 'class');
  const isVariable = (name: string): boolean =>
    method.parameters.includes(name) ||
    linesOf(outline, method).some((line) => line.writes.includes(name));
  const name = about
    ? [about].find(isMember)
    : [...reads, ...writes].find((one) => isMember(one) && !isVariable(one));
  return owner && name ? { cause: { kind: 'no-self-dot', name }, place } : undefined;
}
