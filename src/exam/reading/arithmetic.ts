// The little arithmetic that the task needs: sums, products, powers and comparisons.

import { NUMBER, valueOf } from './typed.ts';

export type Letters = Readonly<Partial<Record<string, number>>>;

const ATOM = `(?:${NUMBER}|[a-z])`;
/** An exponent that is a sum stands in braces: 2^{m-1}. */
const TERM = String.raw`(${ATOM})(?:\^(?:(${ATOM})|\{([^{}]+)\}))?`;
const SUM = new RegExp(`^-?${TERM}(?:[+×-]${TERM})*$`);
const SIGNED_TERM = new RegExp(`([+×-]?)${TERM}`, 'g');

const RELATIONS: Partial<Record<string, (left: number, right: number) => boolean>> = {
  '=': (left, right) => left === right,
  '<': (left, right) => left < right,
  '>': (left, right) => left > right,
  '≤': (left, right) => left <= right,
  '≥': (left, right) => left >= right,
};

/** NaN for what is no sum, or has a letter without a value. */
export function evaluate(text: string, letters: Letters = {}): number {
  const sum = text.trim().replace(/ ?([+^{}-]) ?/g, '$1');
  // A dash and a space may as well start an item in a list.
  if (!SUM.test(sum) || text.trim().startsWith('- ')) return NaN;
  const atom = (one: string): number => (/\d/.test(one) ? valueOf(one) : (letters[one] ?? NaN));
  const terms: number[] = [];
  for (const [, sign, base = '', exponent = '1', braced] of sum.matchAll(SIGNED_TERM)) {
    const power = atom(base) ** (braced ? evaluate(braced, letters) : atom(exponent));
    terms.push(power * (sign === '×' ? (terms.pop() ?? NaN) : sign === '-' ? -1 : 1));
  }
  return terms.reduce((total, term) => total + term);
}

/** Whether `text` is a true statement, such as "2^4 = 16 ≤ 25 < 32". */
export function holds(text: string, letters: Letters = {}): boolean {
  const relations = text.match(/[=<>≤≥]/g) ?? [];
  const sides = text.split(/[=<>≤≥]/).map((side) => evaluate(side, letters));
  return (
    relations.length > 0 &&
    relations.every((relation, at) => RELATIONS[relation]?.(sides[at] ?? NaN, sides[at + 1] ?? NaN))
  );
}
