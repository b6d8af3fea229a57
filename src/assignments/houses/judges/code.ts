// Where things stand in the student's code.

import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Fact, Method } from '../../../runtimes/csharp/observed.ts';
import type { Place } from '../../../runtimes/source.ts';
import type { ExamFinding, Ruling } from '../findings.ts';
import { METHODS, type MethodPart } from '../parts.ts';

/** `double?` leaves room for "nothing was bought". */
const SIGNATURES: Record<MethodPart, RegExp> = {
  price: /^int\(\)$/,
  budget: /^double\(int,bool\)$/,
  average: /^double\??\((bool\[\]|I\w+<bool>),((int|double)\[\]|I\w+<(int|double)>)\)$/,
};

export function overloadsOf({ methods }: Loaded, part: MethodPart): Method[] {
  return methods.filter(({ name }) => name === METHODS[part]);
}

/** The method as the exam asks for it, or else why there is none. */
export function methodFor(program: Loaded, part: MethodPart): Method | ExamFinding {
  const overloads = overloadsOf(program, part);
  const fitting = overloads.find(({ returns, parameters }) =>
    SIGNATURES[part].test(`${returns}(${parameters.map(({ type }) => type).join()})`),
  );
  const place = overloads[0]?.place ?? null;
  return (
    fitting ?? { symptom: { kind: place ? 'wrong-signature' : 'missing-method', part }, place }
  );
}

export function factsIn({ facts }: Loaded, part: MethodPart, kind: Fact['kind']): Fact[] {
  return facts.filter((fact) => fact.kind === kind && isNamed(fact.method, part));
}

export function isNamed(name: string, part: MethodPart): boolean {
  return name.toLowerCase() === METHODS[part].toLowerCase();
}

export function covers({ place, lastLine }: Fact, other: Place | null): boolean {
  return place.file === other?.file && place.line <= other.line && other.line <= lastLine;
}

/** The loop that offers the houses: the nearest around a call of `HuisPrijs`, or else around a draw. */
export function trainingLoop({ facts }: Loaded): Fact | undefined {
  const calls = facts.filter(({ kind, name }) => kind === 'call' && isNamed(name, 'price'));
  const inner = new Set(calls.length > 0 ? calls : facts.filter(({ kind }) => kind === 'draw'));
  for (const fact of inner) {
    const loop = loopAround(facts, fact.place);
    if (loop) return loop;
    for (const one of facts) if (one.kind === 'call' && one.name === fact.method) inner.add(one);
  }
  return undefined;
}

/** An endless loop is stopped anywhere in its body, but the line to change is that of its test. */
export function atItsLoop({ facts }: Loaded, ruling: Ruling): Ruling {
  const { finding } = ruling;
  if (finding?.symptom.kind !== 'endless-loop' && finding?.symptom.kind !== 'output-flood')
    return ruling;
  const place = testOf(loopAround(facts, finding.place)) ?? finding.place;
  return { ...ruling, finding: { ...finding, place } };
}

function loopAround(facts: readonly Fact[], place: Place | null): Fact | undefined {
  return facts.findLast((one) => one.kind === 'loop' && covers(one, place));
}

/** Where a loop decides whether to go on. */
export function testOf(loop: Fact | undefined): Place | null {
  if (!loop) return null;
  return loop.name === 'do' ? { ...loop.place, line: loop.lastLine } : loop.place;
}
