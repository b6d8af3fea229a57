// Where things stand in the student's code.

import { reachable } from '../../../grading/intake/collections.ts';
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

/** The calls of `HuisPrijs`. */
export function offersIn(program: Loaded): Fact[] {
  return factsOf(program, 'call').filter(({ name }) => isFor(program, name, 'price'));
}

/** What stands in a method, and in all that it calls. */
export function factsUnder({ facts }: Loaded, declared: string): Fact[] {
  const calledBy = (name: string): string[] =>
    facts.flatMap((one) => (one.kind === 'call' && one.method === name ? one.name : []));
  const names = reachable([declared], calledBy);
  return facts.filter(({ method }) => names.includes(method));
}

export function covers({ place, lastLine }: Fact, other: Place | null): boolean {
  return place.file === other?.file && place.line <= other.line && other.line <= lastLine;
}

/** The loop that offers the houses: the nearest around a call of `HuisPrijs`, or else around a draw. */
export function trainingLoop(program: Loaded): Fact | undefined {
  const [calls, offers] = [factsOf(program, 'call'), offersIn(program)];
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

/** What stands in a loop, and in all that it calls. Without a loop, anywhere. */
export function inRounds(program: Loaded, loop: Fact | undefined, kind: Fact['kind']): Fact[] {
  const own = program.facts.filter(({ place }) => !loop || covers(loop, place));
  const called = own.flatMap((one) => (one.kind === 'call' ? factsUnder(program, one.name) : []));
  return [...new Set([...own, ...called])].filter((one) => one.kind === kind);
}

/** The variables that may hold the budget of a training, the likeliest first. */
export function budgetNames(program: Loaded, loop: Fact | undefined): string[] {
  const lowered = inRounds(program, loop, 'lowering').map(({ name }) => name);
  const compared = inRounds(program, loop, 'comparison').flatMap(
    ({ name }) => name.match(MONEY) ?? [],
  );
  return [...new Set([...lowered, ...compared])];
}

/** Where the budget is held against another variable, apart from the test of the loop. */
export function priceTests(program: Loaded, loop: Fact | undefined): Fact[] {
  const budgets = budgetNames(program, loop);
  return inRounds(program, loop, 'comparison').filter(({ name, place }) => {
    const words: string[] = name.match(/[\p{L}_][\w.]*/gu) ?? [];
    const isOfBudget = budgets.some((one) => words.includes(one));
    return words.length > 1 && isOfBudget && place.line !== testOf(loop)?.line;
  });
}

/** Null unless they are all on one line. */
export function onlyPlaceOf(all: readonly { place: Place | null }[]): Place | null {
  return new Set(all.map(({ place }) => place?.line)).size === 1 ? (all[0]?.place ?? null) : null;
}
