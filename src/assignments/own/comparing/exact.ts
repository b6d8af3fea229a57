import { Fraction } from 'fraction.js';
import { quotient } from '../../../formats/exact.ts';
import type { Outcome } from '../outcome.ts';
import { grouping, type Key } from './grouping.ts';
import type { Count } from './tally.ts';

/** Every outcome of a case, with its chance. */
export type Law = readonly (readonly [outcome: Outcome, chance: Fraction])[];

export interface ExactDifference {
  readonly value: Outcome;
  readonly expected: Fraction;
  readonly actual: Fraction;
}

const NEVER = new Fraction(0);
const EQUAL = new Fraction(1n, 10n ** 12n);

/** Each outcome of either side, with both chances. */
export function bothChances(model: Law, work: Law): ExactDifference[] {
  const { keyOf } = grouping(
    model.map(([value]) => value),
    work.map(([value]) => value),
  );
  const rows = new Map<Key, ExactDifference>();
  for (const [side, law] of [
    ['expected', model],
    ['actual', work],
  ] as const) {
    for (const [value, chance] of law) {
      const key = keyOf(value);
      const row = rows.get(key) ?? { value, expected: NEVER, actual: NEVER };
      rows.set(key, { ...row, [side]: row[side].add(chance) });
    }
  }
  return [...rows.values()];
}

/** The outcome whose chance is furthest off; of two, the one that comes too often. Null if all agree. */
export function furthestOff(model: Law, work: Law): ExactDifference | null {
  let [furthest, widest]: [ExactDifference | null, Fraction] = [null, EQUAL];
  for (const row of bothChances(model, work)) {
    const gap = row.actual.sub(row.expected);
    const order = gap.abs().compare(widest);
    if (order > 0 || (order === 0 && gap.s > 0 && furthest?.actual.lt(furthest.expected)))
      [furthest, widest] = [row, gap.abs()];
  }
  return furthest;
}

/** What is possible stays so, however small its chance. */
export function decimalOf({ n, d }: Fraction): number {
  return n === 0n ? 0 : Math.max(quotient(n, d), Number.MIN_VALUE);
}

export const countsIn = (law: Law): Count[] =>
  law.map(([value, chance]) => [value, decimalOf(chance)]);
