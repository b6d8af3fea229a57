import { numberOf, type Outcome } from '../outcome.ts';
import { takeApart, WHOLE, type Aspect } from './aspects.ts';
import { grouping, strictKeyOf, type Key } from './grouping.ts';

/** A value with the number of runs that gave it or, where all is known, with its chance. */
export type Count = readonly [value: Outcome, weight: number];

/** More would cost time and power, and those that are dropped are the rarest. */
export const MOST_ASPECTS = 1500;

/** How often each aspect took each value. */
export class Tally {
  runs = 0;
  readonly #columns: Map<Aspect, Map<Key, [Outcome, number]>>;

  constructor(readonly aspects: readonly Aspect[]) {
    this.#columns = new Map(aspects.map((aspect) => [aspect, new Map<Key, [Outcome, number]>()]));
  }

  add(counts: Iterable<Count>): this {
    for (const [outcome, weight] of counts) {
      this.runs += weight;
      takeApart(outcome, (aspect, value) => {
        const column = this.#columns.get(aspect);
        if (!column) return;
        const key = strictKeyOf(value);
        const known = column.get(key);
        if (known) known[1] += weight;
        else column.set(key, [value, weight]);
      });
    }
    return this;
  }

  countsOf(aspect: Aspect): Count[] {
    return [...(this.#columns.get(aspect)?.values() ?? [])];
  }
}

/** Taking an outcome apart is the costly step, so each different one goes through it once. */
export function counted(outcomes: readonly Outcome[]): Count[] {
  const counts = new Map<Key, [Outcome, number]>();
  for (const outcome of outcomes) {
    const key = typeof outcome === 'number' ? outcome : JSON.stringify(outcome);
    const known = counts.get(key);
    if (known) known[1]++;
    else counts.set(key, [outcome, 1]);
  }
  return [...counts.values()];
}

/** The aspects that these outcomes have, the commonest first. */
export function aspectsIn(counts: readonly Count[]): Aspect[] {
  const weights = new Map<Aspect, number>([[WHOLE, Infinity]]);
  for (const [outcome, weight] of counts) {
    const own = new Set<Aspect>();
    takeApart(outcome, (aspect) => own.add(aspect));
    for (const aspect of own) weights.set(aspect, (weights.get(aspect) ?? 0) + weight);
  }
  const commonest = [...weights].sort(([, a], [, b]) => b - a).slice(0, MOST_ASPECTS);
  return commonest.map(([aspect]) => aspect);
}

/** One value, with its weight for the model and for the work. */
export interface Row {
  readonly value: Outcome;
  expected: number;
  actual: number;
}

export function sideBySide(model: readonly Count[], work: readonly Count[]): Row[] {
  const { keyOf } = grouping(valuesOf(model), valuesOf(work));
  const rows = new Map<Key, Row>();
  for (const [side, counts] of [
    ['expected', model],
    ['actual', work],
  ] as const) {
    for (const [value, weight] of counts) {
      const key = keyOf(value);
      const row = rows.get(key) ?? { value, expected: 0, actual: 0 };
      row[side] += weight;
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

export const valuesOf = (counts: readonly Count[]): Outcome[] => counts.map(([value]) => value);

export const totalOf = (counts: readonly Count[]): number =>
  counts.reduce((sum, [, weight]) => sum + weight, 0);

/** The numbers among the values, from low to high. */
export function numbersIn(counts: readonly Count[]): [number: number, weight: number][] {
  const numbers: [number, number][] = [];
  for (const [value, weight] of counts) {
    const number = numberOf(value);
    if (number !== undefined) numbers.push([number, weight]);
  }
  return numbers.sort((a, b) => a[0] - b[0]);
}

/** Gives the weight of the numbers up to a bound, the bound itself included. */
export function cumulative(counts: readonly Count[]): (bound: number) => number {
  const numbers = numbersIn(counts);
  let sum = 0;
  const sums = numbers.map(([, weight]) => (sum += weight));
  return (bound) => {
    let [low, high] = [0, numbers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((numbers[middle]?.[0] ?? Infinity) <= bound) low = middle + 1;
      else high = middle;
    }
    return sums[low - 1] ?? 0;
  };
}
