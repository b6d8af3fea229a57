// A reading says which of a program's numbers and words stand for facts.

import { isList, itemsOf, raisingOf, type Outcome } from '../outcome.ts';
import { rounded, valuesOf, type Way } from './numerals.ts';
import type { Domain, Token } from './tokens.ts';
import type { Ending } from './transcript.ts';
import { meaningOf } from './vocabulary.ts';

/** A token is dropped, or kept and read in some way. An open sentence is given a meaning: `=higher`. */
export type Choice = 'dropped' | Way | `=${string}`;

/** By slot. A slot that it lacks is dropped, unless the reading is the model's. */
export type Reading = ReadonlyMap<string, Choice> | 'all';

export type Fact = number | string;

/** How a case's numbers are compared. */
export interface Manner {
  readonly decimals: number | null;
  readonly order: 'kept' | 'any';
}

export function choiceFor(token: Token, reading: Reading): Choice {
  if (reading !== 'all') return reading.get(token.slot) ?? 'dropped';
  const isPlain = token.kind === 'phrase' || (token.kind === 'numeral' && !token.isOption);
  return isPlain ? 'plain' : 'dropped';
}

export function factsOf(token: Token, choice: Choice, { decimals }: Manner): Fact[] {
  if (choice === 'dropped') return [];
  if (token.kind === 'numeral')
    return valuesOf(token.numeral, choice as Way).map((value) => rounded(value, decimals));
  if (token.kind === 'open') return [meaningOf(choice.slice(1))];
  return token.kind === 'phrase'
    ? [token.meaning]
    : within(token.domain, [token.outer, token.meaning]);
}

/** The numbers, and then each meaning once. Equal for screens that show the same. */
export function inOrder(facts: readonly Fact[], { order }: Pick<Manner, 'order'>): Fact[] {
  const numbers = facts.filter((fact) => typeof fact === 'number');
  if (order === 'any') numbers.sort((a, b) => a - b);
  return [...numbers, ...new Set(facts.filter((fact) => typeof fact === 'string').sort())];
}

export function factsIn(tokens: readonly Token[], reading: Reading, manner: Manner): Fact[] {
  return inOrder(
    tokens.flatMap((token) => factsOf(token, choiceFor(token, reading), manner)),
    manner,
  );
}

export function within(domain: Domain | null, facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => !domain || (typeof fact === 'number') === (domain === 'numbers'));
}

/** A run, as far as it is compared. */
export interface Course {
  readonly screens: readonly (readonly Fact[])[];
  readonly ending: Ending;
}

/** Handouts hold these. */
export function outcomeOf({ screens, ending }: Course): Outcome {
  return typeof ending === 'string' ? [...screens, ending] : { ...ending, items: [screens] };
}

export function courseOf(outcome: Outcome): Course {
  const raising = raisingOf(outcome);
  const items = itemsOf(raising?.items[0] ?? outcome);
  const isFact = (one: Outcome): one is Fact => typeof one === 'number' || typeof one === 'string';
  const screens = items.filter(isList).map((screen) => screen.filter(isFact));
  return { screens, ending: raising ?? (items.at(-1) === 'asks' ? 'asks' : 'ends') };
}

export function kindOf(ending: Ending): 'ends' | 'asks' | 'crashes' {
  return typeof ending === 'string' ? ending : 'crashes';
}
