// What an assignment's parts and checks are worth.

/** With `parts` a part earns all its points or none. With `checks` it earns those of its right checks. */
export const CREDITS = ['parts', 'checks'] as const;
export type Credit = (typeof CREDITS)[number];

/** The smallest thing that is right or wrong. */
export interface Check {
  /** For JSON and flags. Unique within its part. */
  readonly name: string;
  /** For people. */
  readonly label: string;
  /** The checks of a part share its points by their weights. */
  readonly weight: number;
  /** Whether students must not learn what it tries. */
  readonly isHidden?: true;
}

export interface Part {
  /** For JSON and flags. */
  readonly name: string;
  /** For people. */
  readonly label: string;
  readonly points: number;
  /** Without these, the part is one check. */
  readonly checks?: readonly Check[];
}

/** One check of one part. */
export interface CheckName {
  readonly part: string;
  readonly check: string;
}

export interface Scheme {
  readonly parts: readonly Part[];
  readonly credit: Credit;
}

/** A part's checks, with points that are not rounded. */
export function checksOf({ name, label, points, checks }: Part): (Check & { points: number })[] {
  const all = checks ?? [{ name, label, weight: 1 }];
  const weights = sumOf(all.map(({ weight }) => weight));
  return all.map((check) => ({ ...check, points: (points * check.weight) / weights }));
}

/** Whether the credit makes any difference. */
export function hasSeveralChecks(parts: readonly Part[]): boolean {
  return parts.some((part) => checksOf(part).length > 1);
}

export function totalOf(parts: readonly Part[]): number {
  return toHundredths(sumOf(parts.map(({ points }) => points)));
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Marks have two decimals at most, so that 0.1 and 0.2 make 0.3. */
export function toHundredths(points: number): number {
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
}
