// Which outcomes count as the same. Rounding would not do: however fine its grid, two numbers that
// differ by one bit can fall on either side of a line. So the lines are drawn where no number is.

import { isList, itemsOf, numberOf, raisingOf, tagged, type Outcome } from '../outcome.ts';

const RELATIVE = 1e-9;
const ABSOLUTE = 1e-12;
/** From here on a driver sends a whole number as one, so a plain number is a float. */
const LARGE = 1e8;

/** Equal for outcomes that count as the same. */
export type Key = string | number;

export interface Grouping {
  readonly keyOf: (outcome: Outcome) => Key;
  /** Whether it holds a number from a crowd, in which each is close to the next but not to all. */
  readonly isBlurred: (outcome: Outcome) => boolean;
}

export function toleranceAt(number: number): number {
  return Math.max(RELATIVE * Math.abs(number), ABSOLUTE);
}

export function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.max(toleranceAt(a), toleranceAt(b));
}

/** Tells apart all that is not the very same, whatever the order in its sets and dicts. */
export function strictKeyOf(outcome: Outcome): Key {
  return keyOf(outcome, { lowest: new Map(), raised: null });
}

/** Groups the outcomes of both sides. An exception counts as the nearest class that the model raises. */
export function grouping(model: readonly Outcome[], others: readonly Outcome[] = []): Grouping {
  const raised = new Set(model.flatMap((outcome) => raisingOf(outcome)?.types[0] ?? []));
  const lowest = new Map<number, number>();
  const blurred = new Set<number>();
  for (const crowd of crowdsIn([model, others])) {
    const [first = 0] = crowd;
    const isWide = !isClose(first, crowd.at(-1) ?? 0);
    for (const number of crowd) {
      lowest.set(number, first);
      if (isWide) blurred.add(number);
    }
  }
  const isBlurred = (outcome: Outcome): boolean =>
    blurred.size > 0 && (blurred.has(numberOf(outcome) ?? NaN) || itemsOf(outcome).some(isBlurred));
  return { keyOf: (outcome) => keyOf(outcome, { lowest, raised }), isBlurred };
}

/** Runs of numbers that are each close to the next. Whole numbers alone are never rounded. */
function crowdsIn(outcomes: Outcome): Float64Array[] {
  const numbers: number[] = [];
  const largeFloats = new Set<number>();
  let hasFloats = false as boolean;
  const isFloat = (number: number): boolean =>
    Math.abs(number) < LARGE ? !Number.isInteger(number) : largeFloats.has(number);
  const gather = (outcome: Outcome): void => {
    const number = numberOf(outcome);
    for (const item of itemsOf(outcome)) gather(item);
    if (number === undefined) return;
    if (typeof outcome === 'number' && Math.abs(number) >= LARGE) largeFloats.add(number);
    hasFloats ||= isFloat(number);
    numbers.push(number);
  };
  gather(outcomes);
  if (!hasFloats) return [];

  const sorted = Float64Array.from(numbers).sort();
  const crowds: Float64Array[] = [];
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (isClose(sorted[end - 1] ?? NaN, sorted[end] ?? NaN)) continue;
    const crowd = end - start > 1 ? sorted.subarray(start, end) : undefined;
    if (crowd?.some(isFloat)) crowds.push(crowd);
    start = end;
  }
  return crowds;
}

interface Likeness {
  /** For a number in a crowd, the one that stands for it. */
  readonly lowest: ReadonlyMap<number, number>;
  readonly raised: ReadonlySet<string> | null;
}

function keyOf(outcome: Outcome, likeness: Likeness): Key {
  if (typeof outcome === 'string') return JSON.stringify(outcome);
  const number = numberOf(outcome) ?? NaN;
  const found = tagged(outcome);
  if (found?.kind === 'whole') return likeness.lowest.get(number) ?? found.text;
  if (!Number.isNaN(number)) return likeness.lowest.get(number) ?? number;
  const keys = itemsOf(outcome).map((item) => keyOf(item, likeness));
  if (isList(outcome) || found?.kind === 'tuple') return `[${keys.join()}]`;
  if (!found) return 'nothing';
  if (found.kind === 'unfit') return `unfit${JSON.stringify(found.text)}`;
  if (found.kind === 'object') return `object(${keys.join()})`;
  if (found.kind !== 'raises') return `${found.kind}(${[...new Set(keys)].sort().join()})`;
  const { raised } = likeness;
  const type = raised
    ? (found.types.find((one) => raised.has(one)) ?? found.types[0])
    : found.types;
  return `raises ${String(type)}(${keys.join()})`;
}
