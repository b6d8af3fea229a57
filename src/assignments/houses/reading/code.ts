// Where things stand in the student's code.

import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import type { Fact } from '../../../runtimes/csharp/observed.ts';
import type { Place } from '../../../runtimes/source.ts';
import { METHODS, type MethodPart } from '../parts.ts';

const MONEY = /[\w.]*(?:budget|geld|saldo|kapitaal|money)\w*/gi;

export function factsOf({ facts }: Loaded, kind: Fact['kind']): Fact[] {
  return facts.filter((fact) => fact.kind === kind);
}

/** Whether the program's method of this name has that role. */
export function isFor({ methods }: Loaded, declared: string, part: MethodPart): boolean {
  return methods.some((one) => one.declared === declared && one.name === METHODS[part]);
}

/** What stands in a method, and in all that it calls. */
export function factsUnder({ facts }: Loaded, declared: string): Fact[] {
  const names = new Set([declared]);
  for (const name of names)
    for (const one of facts) if (one.kind === 'call' && one.method === name) names.add(one.name);
  return facts.filter(({ method }) => names.has(method));
}

export function covers({ place, lastLine }: Fact, other: Place | null): boolean {
  return place.file === other?.file && place.line <= other.line && other.line <= lastLine;
}

/** The loop that offers the houses: the nearest around a call of `HuisPrijs`, or else around a draw. */
export function trainingLoop(program: Loaded): Fact | undefined {
  const calls = factsOf(program, 'call');
  const offers = calls.filter(({ name }) => isFor(program, name, 'price'));
  const inner = new Set(offers.length > 0 ? offers : factsOf(program, 'draw'));
  for (const fact of inner) {
    const loop = loopAround(program, fact.place);
    if (loop) return loop;
    for (const one of calls) if (one.name === fact.method) inner.add(one);
  }
  return undefined;
}

export function loopAround(program: Loaded, place: Place | null): Fact | undefined {
  return factsOf(program, 'loop').findLast((one) => covers(one, place));
}

/** Where a loop decides whether to go on. */
export function testOf(loop: Fact | undefined): Place | null {
  if (!loop) return null;
  return loop.name === 'do' ? { ...loop.place, line: loop.lastLine } : loop.place;
}

/** The variables that may hold the budget of a training, the likeliest first. */
export function budgetNames(program: Loaded, loop: Fact): string[] {
  const lowered = factsOf(program, 'lowering');
  const compared = factsOf(program, 'comparison').filter(({ place }) => covers(loop, place));
  const names = [
    ...lowered.filter(({ place }) => covers(loop, place)).map(({ name }) => name),
    ...compared.flatMap(({ name }) => name.match(MONEY) ?? []),
    ...lowered.map(({ name }) => name),
  ];
  return [...new Set(names)];
}

/** Where the budget is held against another variable, apart from the test of the loop. Null unless that is one line. */
export function priceTest(program: Loaded, loop: Fact | undefined): Place | null {
  const budgets = loop ? budgetNames(program, loop) : [];
  const tests = factsOf(program, 'comparison').filter(({ name, place }) => {
    const words = name.match(/[\p{L}_][\w.]*/gu) ?? [];
    const isBudget = (word: string): boolean => budgets.includes(word) || word.search(MONEY) >= 0;
    return words.length > 1 && words.some(isBudget) && place.line !== testOf(loop)?.line;
  });
  return onlyPlaceOf(tests);
}

export function onlyPlaceOf(facts: readonly Fact[]): Place | null {
  return new Set(facts.map(({ place }) => place.line)).size === 1
    ? (facts[0]?.place ?? null)
    : null;
}
