// What one run of a case gives, as plain data. Each language's driver is the other end.

import * as z from 'zod/mini';

export type Outcome =
  | null
  | boolean
  | number
  | string
  | readonly Outcome[]
  /** The items of a dict are pairs. Those of an object are its text, with the floats apart. */
  | { readonly kind: 'tuple' | 'set' | 'dict' | 'object'; readonly items: readonly Outcome[] }
  /** A large whole number, in hexadecimal. */
  | { readonly kind: 'whole'; readonly text: string }
  /** What cannot be compared: it is too large, or its text holds an address. */
  | { readonly kind: 'unfit'; readonly text: string }
  | Raising;

export interface Raising {
  readonly kind: 'raises';
  /** The exception's class, and then those that it derives from. */
  readonly types: readonly string[];
  /** What was printed before it, where output is compared. */
  readonly items: readonly Outcome[];
}

/** The text of an unfit outcome that is too large. */
export const TOO_LARGE = '…';

const DEEPEST = 100;
const CONTAINERS: readonly unknown[] = ['tuple', 'set', 'dict', 'object'];

/** A recursive schema would take longer over a batch than the work took to make it. */
export const OUTCOME = z.custom<Outcome>((value) => isOutcome(value, 0));

function isOutcome(value: unknown, depth: number): boolean {
  if (typeof value !== 'object') return ['boolean', 'number', 'string'].includes(typeof value);
  if (value === null) return true;
  if (Array.isArray(value))
    return depth < DEEPEST && value.every((item) => isOutcome(item, depth + 1));
  const { kind, text, types, items } = value as Record<string, unknown>;
  if (kind === 'whole') return typeof text === 'string' && /^-?0x[\da-f]+$/.test(text);
  if (kind === 'unfit') return typeof text === 'string';
  const isRaised = kind === 'raises' && z.array(z.string()).safeParse(types).success;
  return (isRaised || CONTAINERS.includes(kind)) && Array.isArray(items) && isOutcome(items, depth);
}

export function isList(outcome: Outcome): outcome is readonly Outcome[] {
  return Array.isArray(outcome);
}

/** The outcome as an object with a `kind`, if it is one. */
export function tagged(outcome: Outcome): Extract<Outcome, { kind: string }> | undefined {
  return typeof outcome === 'object' && outcome !== null && !isList(outcome) ? outcome : undefined;
}

export function raisingOf(outcome: Outcome): Raising | undefined {
  const found = tagged(outcome);
  return found?.kind === 'raises' ? found : undefined;
}

export function itemsOf(outcome: Outcome): readonly Outcome[] {
  if (isList(outcome)) return outcome;
  const found = tagged(outcome);
  return found && 'items' in found ? found.items : [];
}

/** True counts as 1, and false as 0. */
export function numberOf(outcome: Outcome): number | undefined {
  if (typeof outcome === 'number' || typeof outcome === 'boolean') return Number(outcome);
  const found = tagged(outcome);
  const number = found?.kind === 'whole' ? Number(wholeIn(found.text)) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** The first piece of an outcome that cannot be compared, as its text. */
export function unfitIn(outcome: Outcome): string | undefined {
  const found = tagged(outcome);
  if (found?.kind === 'unfit') return found.text;
  for (const item of itemsOf(outcome)) {
    const text = unfitIn(item);
    if (text !== undefined) return text;
  }
  return undefined;
}

export const wholeIn = (hex: string): bigint =>
  hex.startsWith('-') ? -BigInt(hex.slice(1)) : BigInt(hex);

/** A text on one line. Aspects are named with this, so handouts depend on it. */
export function quoted(text: string): string {
  const escaped = JSON.stringify(text);
  return text.includes("'") ? escaped : `'${escaped.slice(1, -1).replaceAll('\\"', '"')}'`;
}
