// The bars of a chart: one aspect of the model beside the same of the work.

import type { Bar } from '../../../grading/verdict.ts';
import type { Spread } from '../comparing/profile.ts';
import { toleranceAt } from '../comparing/grouping.ts';
import { cumulative, sideBySide, totalOf, type Count, type Row } from '../comparing/tally.ts';
import { numberOf } from '../outcome.ts';
import { boundSaid, valueSaid } from './chances.ts';
import type { Voice } from './voice.ts';

const MOST_BARS = 24;
const MOST_OF_MANY = 10;
const BINS = 12;

/** The weights are out of `modelRuns` and `runs`, which are 1 for exact chances. */
export function barsOf(
  [spread, modelRuns]: readonly [Spread, number],
  [work, runs]: readonly [readonly Count[], number],
  text: Voice,
): Bar[] {
  const rows = sideBySide(spread.counts ?? [], work).map((row) => ({
    ...row,
    expected: row.expected / modelRuns,
    actual: row.actual / runs,
  }));
  const areFew = spread.counts && spread.unlisted === 0 && rows.length <= MOST_BARS;
  const labelled = (some: Row[]): Bar[] =>
    some
      .sort((a, b) => inOrder(a, b, text))
      .map(({ value, ...shares }) => ({ label: valueSaid(spread.aspect, value, text), ...shares }));
  if (areFew) return labelled(rows);

  const gap = ({ expected, actual }: Row): number => Math.abs(actual - expected);
  // A bar for all the other values would dwarf these.
  if (spread.cuts.length < 2)
    return labelled(rows.sort((a, b) => gap(b) - gap(a)).slice(0, MOST_OF_MANY));

  const bars = binned(spread, modelRuns, work, runs);
  const left = (side: 'expected' | 'actual', all: number): number =>
    Math.max(0, all - bars.reduce((sum, bar) => sum + bar[side], 0));
  const others = {
    label: text.others,
    expected: left('expected', spread.total / modelRuns),
    actual: left('actual', totalOf(work) / runs),
  };
  return others.expected + others.actual > 1e-9 ? [...bars, others] : bars;
}

function inOrder({ value: a }: Row, { value: b }: Row, { show }: Voice): number {
  const [x = Infinity, y = Infinity] = [numberOf(a), numberOf(b)];
  return x === y ? show(a).localeCompare(show(b), 'en', { numeric: true }) : x - y;
}

/** The model's weight is known at its cuts, so bins of about equal width end at those. */
function binned({ cuts }: Spread, modelRuns: number, work: readonly Count[], runs: number): Bar[] {
  const upToBound = cumulative(work);
  const [low = 0, high = 0] = [cuts[0]?.[0], cuts.at(-1)?.[0]];
  const isWhole = cuts.every(([bound]) => Number.isInteger(bound));
  const width = isWhole ? Math.ceil((high - low + 1) / BINS) : (high - low) / BINS;
  const binOf = (bound: number): number => Math.min(BINS - 1, Math.floor((bound - low) / width));
  const ends = cuts.filter(
    ([bound], at) => !cuts[at + 1] || binOf(cuts[at + 1]?.[0] ?? 0) > binOf(bound),
  );

  const under = upToBound(low - 2 * toleranceAt(low));
  const bars = [{ label: `< ${boundSaid(low)}`, expected: 0, actual: under / runs }];
  let [from, expected, actual] = [low, 0, under];
  for (const [bound, , upTo] of ends) {
    const reached = upToBound(bound + 2 * toleranceAt(bound));
    const label = from === bound ? boundSaid(bound) : `${boundSaid(from)} … ${boundSaid(bound)}`;
    bars.push({
      label,
      expected: (upTo - expected) / modelRuns,
      actual: (reached - actual) / runs,
    });
    [from, expected, actual] = [isWhole ? bound + 1 : bound, upTo, reached];
  }
  bars.push({
    label: `> ${boundSaid(high)}`,
    expected: 0,
    actual: (upToBound(Infinity) - actual) / runs,
  });
  return bars.filter((bar) => bar.expected + bar.actual > 0);
}
