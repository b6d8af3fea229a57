// What the work gives and the model never does. Of a sampled model that is said only where its
// sample leaves no doubt. This chooses words, and never a verdict.

import { partsOf, takeApart, typeOf, WHOLE, type Aspect } from '../comparing/aspects.ts';
import { strictKeyOf, toleranceAt } from '../comparing/grouping.ts';
import type { Profile, Spread } from '../comparing/profile.ts';
import { sideBySide, totalOf, valuesOf, type Count, type Tally } from '../comparing/tally.ts';
import { numberOf, type Outcome } from '../outcome.ts';

/** All the values that the model gives, or else the bounds of its numbers. */
export type Allowed =
  | { readonly values: readonly Outcome[] }
  | { readonly low: number; readonly high: number; readonly isWhole: boolean };

/** A result of the work, in which one aspect has a value that it should not have. */
export interface Stray {
  readonly result: Outcome;
  readonly aspect: Aspect;
  readonly value: Outcome;
  readonly allowed: Allowed;
}

/** A sample in which even the rarest value came this often has hardly missed one. */
const OFTEN = 10;
/** With this share of the work beyond a sample's last value, it is not just a longer tail. */
const FAR_OFF = 0.05;
/** A shared word makes two values as alike as this many letters at their ends do. */
const WORD = 5;
/** What is easiest to see comes first. Other measures tell less than the whole result does. */
const PLAIN_MEASURES = ['length', 'number', 'different', 'value', 'holds'];

/** Undefined where the model may have values that are not listed. */
export function allValuesOf(spread: Spread | undefined, { runs }: Profile): Outcome[] | undefined {
  if (!spread?.counts?.length || spread.unlisted > 0) return undefined;
  const isComplete = runs === null || spread.counts.every(([, weight]) => weight >= OFTEN);
  return isComplete ? valuesOf(spread.counts) : undefined;
}

export function spreadIn({ spreads }: Profile, aspect: Aspect): Spread | undefined {
  return spreads.find((one) => one.aspect === aspect);
}

/** `results` are those in `work`, the commonest first. */
export function plainestStray(
  model: Profile,
  work: Tally,
  results: readonly Outcome[],
): Stray | undefined {
  const rankOf = ({ aspect }: Spread): number =>
    aspect === WHOLE ? PLAIN_MEASURES.length : PLAIN_MEASURES.indexOf(partsOf(aspect).measure);
  const spreads = model.spreads.filter((one) => rankOf(one) >= 0);
  for (const spread of spreads.sort((a, b) => rankOf(a) - rankOf(b))) {
    const { aspect } = spread;
    const found = strayIn(spread, model, work.countsOf(aspect));
    if (!found || isMisplaced(aspect, found.value, model)) continue;
    const result = results.find((one) => has(one, aspect, found.value));
    if (result !== undefined) return { ...found, aspect, result };
  }
  return undefined;
}

/** An item that is right elsewhere in its list is better told by a whole list that is right. */
function isMisplaced(aspect: Aspect, value: Outcome, model: Profile): boolean {
  const [, list] = /^value:(.*)\[-?\d+\]$/.exec(aspect) ?? [];
  if (list === undefined || !allValuesOf(spreadIn(model, WHOLE), model)) return false;
  const items = allValuesOf(spreadIn(model, `holds:${list}`), model) ?? [];
  return items.map(strictKeyOf).includes(strictKeyOf(value));
}

function strayIn(
  spread: Spread,
  model: Profile,
  work: readonly Count[],
): Pick<Stray, 'value' | 'allowed'> | undefined {
  const values = allValuesOf(spread, model);
  if (values) {
    const rows = sideBySide(spread.counts ?? [], work).filter(({ expected }) => expected === 0);
    const [row] = rows.sort((a, b) => b.actual - a.actual);
    return row && { value: row.value, allowed: { values } };
  }

  const { cuts, total } = spread;
  const [[low, , upToLow] = [], [high, belowHigh = 0, numbers] = []] = [cuts[0], cuts.at(-1)];
  if (low === undefined || high === undefined || numbers !== total) return undefined;
  const isWhole = cuts.every(([bound]) => Number.isInteger(bound));
  const sides: [isStray: (number: number) => boolean, weightAtEdge?: number][] = [
    [Number.isNaN, OFTEN],
    [(number) => number < low - 2 * toleranceAt(low), upToLow],
    [(number) => number > high + 2 * toleranceAt(high), total - belowHigh],
    [(number) => isWhole && Math.abs(number - Math.round(number)) > toleranceAt(number)],
  ];
  for (const [isStray, weightAtEdge = 0] of sides) {
    const strays = work.filter(([value]) => isStray(numberOf(value) ?? NaN));
    const isSure = weightAtEdge >= OFTEN || totalOf(strays) >= FAR_OFF * totalOf(work);
    const [stray] = strays.sort(([, a], [, b]) => b - a);
    if (stray && isSure) return { value: stray[0], allowed: { low, high, isWhole } };
  }
  return undefined;
}

function has(outcome: Outcome, aspect: Aspect, value: Outcome): boolean {
  const seen: Outcome[] = [];
  takeApart(outcome, (other, one) => other === aspect && seen.push(one));
  return seen.map(strictKeyOf).includes(strictKeyOf(value));
}

/** Those of its own type first, and texts by how much they share with it. */
export function nearestFirst<Value extends Outcome>(
  values: readonly Value[],
  to: Outcome,
): Value[] {
  const lettersOf = (value: Outcome): string =>
    (typeof value === 'string' ? value : JSON.stringify(value)).toLowerCase();
  const own = lettersOf(to);
  const wordsIn = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];
  const words = new Set(wordsIn(own));
  const likenessOf = (value: Value): number => {
    if (typeOf(value) !== typeOf(to)) return -1;
    const other = lettersOf(value);
    const shortest = Math.min(own.length, other.length);
    let [start, end] = [0, 0];
    while (start < shortest && own[start] === other[start]) start++;
    while (start + end < shortest && own.at(-1 - end) === other.at(-1 - end)) end++;
    return start + end + WORD * new Set(wordsIn(other).filter((word) => words.has(word))).size;
  };
  return values
    .map((value) => ({ value, likeness: likenessOf(value) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ value }) => value);
}
