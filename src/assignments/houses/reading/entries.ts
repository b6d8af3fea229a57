// How an overview shows one house. Two overviews that differ in one answer show what "bought" looks like.

import { NUMERAL, numeralsIn, shapeOf } from '../../own/screens/numbers.ts';
import type { Line } from './screen.ts';

/** One mention of a house's price, with all that may tell whether it was bought. */
export interface Entry {
  readonly line: Line;
  /** The line's shape, with `@` for the price. */
  readonly pattern: string;
  readonly column: number;
  /** The nearest lines without a price, going up and going down. */
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** All different lines without a price that came before. */
  readonly headings: readonly string[];
}

const words = (list: string): Set<string> => new Set(list.split(' '));
const YES = words('wel ja j true yes y gekocht gekochte aangekocht bought purchased');
const REFUSED = words(
  'ongekocht ongekochte afgewezen geweigerd overgeslagen skipped declined rejected',
);
const NO = new Set([...words('niet nee neen n false not no'), ...REFUSED]);
const ON_OFFER = /te koop|beschikbaar|available|for sale/;

/** Each mention of `price` in an overview of houses that cost `prices`. */
export function entriesOf(
  lines: readonly Line[],
  price: number,
  prices: readonly number[],
): Entry[] {
  const isPriced = lines.map(({ numbers }) => numbers.some((one) => prices.includes(one)));
  const stretch = (from: number, step: number): string[] => {
    const line = isPriced[from] === false ? lines[from] : undefined;
    return line ? [lookOf(line), ...stretch(from + step, step)] : [];
  };
  return lines.flatMap((line, at) =>
    patternsOf(line, price).map(({ pattern, column }) => ({
      line,
      pattern,
      column,
      above: stretch(isPriced.lastIndexOf(false, at), -1),
      below: stretch(at + 1, 1),
      headings: [...new Set(lines.filter((_, one) => one < at && !isPriced[one]).map(lookOf))],
    })),
  );
}

export function patternsOf(
  { text, numbers }: Line,
  value: number,
): Pick<Entry, 'pattern' | 'column'>[] {
  if (!numbers.includes(value)) return [];
  return numeralsIn(text)
    .filter(({ readings }) => readings.some((one) => one.value === value))
    .map(({ index, text: { length } }) => ({
      pattern: shapeOf(`${text.slice(0, index)}@${text.slice(index + length)}`),
      column: index,
    }));
}

/** The entries of each side that the other side does not have. */
export function differences(ours: readonly Entry[], theirs: readonly Entry[]): [Entry[], Entry[]] {
  const keyOf = ({ line, ...rest }: Entry): string => JSON.stringify([lookOf(line), rest]);
  return [without(ours, theirs, keyOf), without(theirs, ours, keyOf)];
}

/** Whether known words say "not bought" of the entry of a bought house, or the other way round. */
export function isReversed(bought: Entry | undefined, declined: Entry | undefined): boolean {
  if (asksTheOpposite(layersOf(bought).flat(), layersOf(declined).flat())) return false;
  if (!bought || !declined) {
    // A list of only the one kind has its heading.
    const [onlyBought = [], onlyDeclined = []] = [bought, declined].map((one) =>
      (layersOf(one)[1] ?? []).filter(isTelling),
    );
    return saysNo(onlyBought, onlyDeclined);
  }
  // Where a colour or a heading tells, the lines below are about something else.
  const [ours, theirs] = [bought, declined].map(({ line, headings }) =>
    String([line.colours, headings]),
  );
  const below = (entry: Entry): string[][] => (ours === theirs ? entry.below.map(wordsOf) : []);
  const pairs = [
    ...zip(layersOf(bought), layersOf(declined)),
    ...zip(below(bought), below(declined)),
  ];
  const [onlyBought = [], onlyDeclined = []] =
    pairs
      .map(([a, b]) => [without(a, b, String), without(b, a, String)])
      .find((sides) => sides.flat().length > 0) ?? [];
  return saysNo(onlyBought, onlyDeclined);
}

/** The entry that still says "not bought", where buying only adds another. */
export function leftover(
  ofBought: readonly Entry[],
  ofDeclined: readonly Entry[],
): Entry | undefined {
  const [declined] = ofDeclined;
  if (!declined || ofDeclined.length > 1 || ofBought.length < 2) return undefined;
  const isNo = wordsOf(declined.pattern).some((word) => isTelling(word) && NO.has(word));
  return isNo ? ofBought.find(({ pattern }) => pattern === declined.pattern) : undefined;
}

/** A bought house is rightly "niet meer te koop", or "geweigerd: nee". */
function asksTheOpposite(ofBought: readonly string[], ofDeclined: readonly string[]): boolean {
  return (
    ON_OFFER.test(ofBought.join(' ')) ||
    ofBought.some((word) => REFUSED.has(word) && ofDeclined.includes(word))
  );
}

/** With nothing to hold it against, a lone letter or "no." means nothing. */
function isTelling(word: string): boolean {
  return word.length > 2;
}

function saysNo(ofBought: readonly string[], ofDeclined: readonly string[]): boolean {
  const has = (some: readonly string[], known: Set<string>): boolean =>
    some.some((word) => known.has(word));
  if (has(ofDeclined, NO)) return false;
  return has(ofBought, NO) || (has(ofDeclined, YES) && !has(ofBought, YES));
}

/** The words of the entry's own line, and then of each line above it that has any. */
function layersOf(entry: Entry | undefined): string[][] {
  if (!entry) return [];
  return [wordsOf(entry.pattern), ...entry.above.map(wordsOf).filter(({ length }) => length > 0)];
}

/** Counts and sums change with any answer, but a 0 or a 1 may be the answer itself. */
export function lookOf({ text, colours }: Line): string {
  const shape = text.replace(NUMERAL, (numeral) => (/^[01]$/.test(numeral) ? numeral : '#'));
  return `${shape.replace(/\s+/g, ' ').trim()}\n${colours.join()}`;
}

function wordsOf(look: string): string[] {
  const [text = ''] = look.split('\n');
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function zip<Item>(a: readonly Item[], b: readonly Item[]): [Item, Item][] {
  return a.flatMap((one, at): [Item, Item][] => (b[at] === undefined ? [] : [[one, b[at]]]));
}

/** Each of `others` takes one equal item away. */
function without<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const keys = others.map(keyOf);
  return items.filter((item) => {
    const at = keys.indexOf(keyOf(item));
    return at < 0 || !keys.splice(at, 1).length;
  });
}
