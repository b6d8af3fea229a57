// What is kept of the model's outcomes: enough to test against, and small enough to hand out.

import { raisingOf } from '../outcome.ts';
import { isSingle, type Aspect } from './aspects.ts';
import { grouping } from './grouping.ts';
import { numbersIn, sideBySide, totalOf, valuesOf, type Count, type Tally } from './tally.ts';

/** A number that the model gave, with the weight below it and the weight up to and including it. */
export type Cut = readonly [bound: number, below: number, upTo: number];

export interface Spread {
  readonly aspect: Aspect;
  /** The weight of all its values together. */
  readonly total: number;
  /** The values that are common enough to list. Null where they lie too close to tell apart. */
  readonly counts: readonly Count[] | null;
  /** The most that a value has which is not listed. */
  readonly unlisted: number;
  readonly cuts: readonly Cut[];
}

export interface Profile {
  /** Null where the weights are exact chances. */
  readonly runs: number | null;
  readonly spreads: readonly Spread[];
}

/** Thresholds are tested at every quarter of a percent of the model's values. */
const QUANTILES = 400;
const MOST_LISTED = 1000;
/** Exact chances are cut as a sample of this size would be. */
const FINEST = 1_000_000;

/** The places among the model's sorted values at which thresholds are tested: finer at both ends. */
export function ranksAmong(runs: number): number[] {
  const ranks = new Set<number>();
  for (let step = 1; step <= QUANTILES; step++) ranks.add(Math.ceil((step * runs) / QUANTILES));
  for (let rank = 1; rank <= Math.max(1, runs / QUANTILES); rank *= 2)
    ranks.add(rank).add(runs + 1 - rank);
  return [...ranks].sort((a, b) => a - b);
}

export function profileOf(tally: Tally, isExact: boolean): Profile {
  const runs = isExact ? null : tally.runs;
  return {
    runs,
    spreads: tally.aspects.map((aspect) => spreadOf(aspect, tally.countsOf(aspect), runs)),
  };
}

export function spreadOf(aspect: Aspect, raw: readonly Count[], runs: number | null): Spread {
  const all = sideBySide(raw, []).map(({ value, expected }): Count => [value, expected]);
  const least = runs === null || all.length <= MOST_LISTED ? 0 : Math.max(runs / MOST_LISTED, 2);
  const isListed = ([value, weight]: Count): boolean =>
    weight >= least || raisingOf(value)?.items.length === 0;
  const counts = all.filter(isListed);
  const isBlurred =
    runs !== null && counts.length > 0 && valuesOf(counts).some(grouping(valuesOf(raw)).isBlurred);
  return {
    aspect,
    total: totalOf(raw),
    counts: isBlurred ? null : counts,
    unlisted: all.reduce((most, one) => (isListed(one) ? most : Math.max(most, one[1])), 0),
    cuts: isSingle(aspect) ? cutsIn(raw, runs) : [],
  };
}

function cutsIn(counts: readonly Count[], runs: number | null): Cut[] {
  const ranks = runs === null ? ranksAmong(FINEST).map((rank) => rank / FINEST) : ranksAmong(runs);
  const numbers = numbersIn(counts);
  const cuts: Cut[] = [];
  let [below, next] = [0, 0];
  for (const [at, [number, weight]] of numbers.entries()) {
    const upTo = below + weight;
    const isDue = (ranks[next] ?? Infinity) <= upTo || at === 0 || at === numbers.length - 1;
    if (isDue) cuts.push([Number(number.toPrecision(12)), below, upTo]);
    while ((ranks[next] ?? Infinity) <= upTo) next++;
    below = upTo;
  }
  return cuts;
}
