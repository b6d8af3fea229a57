// The events on which one aspect of the work is held against the model's. docs/chance.md has
// the argument: each test is exact, and the shares of all tests of an aspect add up to at most 1.

import type { Outcome } from '../outcome.ts';
import { isSingle } from './aspects.ts';
import { toleranceAt } from './grouping.ts';
import { ranksAmong, type Cut, type Spread } from './profile.ts';
import type { Side } from './tails.ts';
import { cumulative, sideBySide, totalOf, type Count, type Row } from './tally.ts';

export type Event =
  | { readonly kind: 'is'; readonly value: Outcome }
  | { readonly kind: 'below' | 'at-most'; readonly bound: number }
  /** One of the values that hardly ever come up. */
  | { readonly kind: 'rare' };

export interface Test {
  readonly event: Event;
  /** Which way the work would be off. */
  readonly side: Side;
  /** The event's weight for the model, and its count for the work. */
  readonly expected: number;
  readonly actual: number;
  /** What the test takes for `expected`: that, or else a weight that is kinder to the work. */
  readonly granted: number;
  /** The model's weight that makes the gap largest, for any event that this test stands for. */
  readonly harshest: number;
  /** Its share of the chance of a false alarm. */
  readonly share: number;
}

/** Values and thresholds, each too often or too seldom, and the rare values together. */
const FAMILIES = 5;
const MOST_CUTS = 450;
const RARE = 0.001;

/** `modelRuns` is null where the model's weights are exact chances. */
export function* testsOf(
  spread: Spread,
  modelRuns: number | null,
  work: readonly Count[],
): Generator<Test> {
  if (spread.counts) {
    const rows = sideBySide(spread.counts, work);
    yield* valueTests(rows, spread, modelRuns === null ? null : totalOf(work));
    if (modelRuns !== null && spread.unlisted === 0 && isSingle(spread.aspect))
      yield rareTest(rows, RARE * modelRuns);
  }
  if (spread.cuts.length > 0) yield* thresholdTests(spread.cuts, modelRuns, work);
}

/** A value's share is as large as the value is common: to the model if that is exact, else to both. */
function* valueTests(
  rows: readonly Row[],
  spread: Spread,
  workTotal: number | null,
): Generator<Test> {
  for (const { value, expected, actual } of rows) {
    const event = { kind: 'is', value } as const;
    const common =
      workTotal === null
        ? expected / spread.total
        : (expected + actual) / (spread.total + workTotal);
    const share = common / FAMILIES;
    // Written out: floats give a row for each run, and spreading an object took half of the time.
    const granted = expected || spread.unlisted;
    yield { event, side: 'more', expected, actual, granted, harshest: expected, share };
    if (expected > 0)
      yield { event, side: 'fewer', expected, actual, granted, harshest: expected, share };
  }
}

/** Many different values that the model never gives may each come up only once. */
function rareTest(rows: readonly Row[], most: number): Test {
  const rare = rows.filter(({ expected, actual }) => expected + actual <= most);
  const expected = rare.reduce((sum, row) => sum + row.expected, 0);
  const actual = rare.reduce((sum, row) => sum + row.actual, 0);
  const event = { kind: 'rare' } as const;
  return {
    event,
    side: 'more',
    expected,
    actual,
    granted: expected,
    harshest: expected,
    share: 1 / FAMILIES,
  };
}

/**
 * A sampled model's thresholds are its values at fixed ranks, for which Fisher's test holds whatever
 * the distribution. A number that may equal the threshold counts on the side that suits the work.
 */
function* thresholdTests(
  listed: readonly Cut[],
  modelRuns: number | null,
  work: readonly Count[],
): Generator<Test> {
  const upToBound = cumulative(work);
  const ranks = modelRuns === null ? null : ranksAmong(modelRuns);
  const numeric = listed.at(-1)?.[2] ?? 0;
  const cuts: readonly Cut[] = [...listed, [Number.MAX_VALUE, numeric, numeric]];
  const share = 1 / (FAMILIES * MOST_CUTS);
  for (const [at, [bound, below, upTo]] of cuts.entries()) {
    const margin = 2 * toleranceAt(bound);
    yield {
      event: { kind: 'below', bound },
      side: 'more',
      expected: below,
      actual: upToBound(bound - margin),
      granted: ranks ? (ranks.find((rank) => rank > below) ?? below + 1) - 1 : below,
      harshest: cuts[at - 1]?.[2] ?? 0,
      share,
    };
    if (at === listed.length) return;
    yield {
      event: { kind: 'at-most', bound },
      side: 'fewer',
      expected: upTo,
      actual: upToBound(bound + margin),
      granted: ranks ? (ranks.findLast((rank) => rank <= upTo) ?? 0) : upTo,
      harshest: cuts[at + 1]?.[1] ?? upTo,
      share,
    };
  }
}
