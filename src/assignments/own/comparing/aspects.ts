// Takes an outcome apart. No two shuffles of 52 cards are alike, so counting whole outcomes shows
// nothing; but the first card, the number of different cards and their order can be counted.

import { isList, itemsOf, numberOf, quoted, tagged, type Outcome } from '../outcome.ts';
import { grouping, isClose, type Key } from './grouping.ts';

export const MEASURES = [
  'value',
  'type',
  'length',
  /** Each different item, or key. This is the one measure that a run can give several of. */
  'holds',
  'different',
  /** The items without their order. */
  'content',
  'sum',
  'least',
  'most',
  /** How often an item is larger than the one before it, and how often it is the same. */
  'rises',
  'repeats',
  'longest-run',
  /** Whether this item is larger than the one before it. */
  'is-rise',
  /** The first number in a word. */
  'number',
] as const;
export type Measure = (typeof MEASURES)[number];

/** A measure, and the way to the piece that it measures: `length:[0].split()`. Handouts hold these. */
export type Aspect = `${Measure}:${string}`;
export const WHOLE: Aspect = 'value:';

type See = (aspect: Aspect, value: Outcome) => void;

/** The pieces of an outcome share this much room, so that a large one is looked at less closely. */
export const ROOM = 512;
const ROOM_TO_MEASURE = 16;
const FIRST_RISES = 8;
const DEEPEST = 4;

export function partsOf(aspect: Aspect): { measure: Measure; path: string } {
  const colon = aspect.indexOf(':');
  return { measure: aspect.slice(0, colon) as Measure, path: aspect.slice(colon + 1) };
}

/** Whether a run gives at most one value of it. */
export const isSingle = (aspect: Aspect): boolean => !aspect.startsWith('holds:');

export function takeApart(outcome: Outcome, see: See): void {
  see('type:', typeOf(outcome));
  visit(outcome, { path: '', room: ROOM, depth: 0, see });
}

interface Piece {
  readonly path: string;
  readonly room: number;
  readonly depth: number;
  readonly see: See;
}

function visit(outcome: Outcome, piece: Piece): void {
  const { path, room, depth, see } = piece;
  see(`value:${path}`, outcome);
  if (depth > DEEPEST || room < 1) return;
  const kind = isList(outcome) ? 'tuple' : tagged(outcome)?.kind;
  const items = itemsOf(outcome);
  if (typeof outcome === 'string') visitText(outcome, piece);
  else if (kind === 'tuple' || kind === 'object') visitInOrder(items, piece);
  else if (kind === 'dict') visitDict(items, piece);
  else if (kind === 'set') measure(items, piece, false);
  else if (kind === 'raises' && items[0] !== undefined) visit(items[0], { ...piece, path: '.out' });
}

function visitText(text: string, piece: Piece): void {
  const { path, room, see } = piece;
  const hasLines = text.includes('\n');
  const pieces = hasLines ? text.split('\n') : text.split(/\s+/).filter(Boolean);
  if (pieces.length > 1) {
    visitInOrder(pieces, { ...piece, path: `${path}.${hasLines ? 'splitlines' : 'split'}()` });
    return;
  }
  const number = Number(/-?\d+(\.\d+)?(e[-+]?\d+)?/.exec(text)?.[0]);
  if (Number.isFinite(number)) see(`number:${path}`, number);
  if (room >= ROOM_TO_MEASURE && (text.length > 1 || path === ''))
    visitInOrder(Array.from(text), piece);
}

function visitInOrder(items: readonly Outcome[], piece: Piece): void {
  const { path, room, depth } = piece;
  measure(items, piece, true);
  const inner = { ...piece, room: room / items.length, depth: depth + 1 };
  items.slice(0, room).forEach((item, at) => visit(item, { ...inner, path: `${path}[${at}]` }));
  const last = items.at(-1);
  if (last !== undefined && room >= ROOM_TO_MEASURE) visit(last, { ...inner, path: `${path}[-1]` });
}

function visitDict(pairs: readonly Outcome[], piece: Piece): void {
  const entries = pairs.map(itemsOf);
  measure(
    entries.map(([key = null]) => key),
    piece,
    false,
  );
  measure(
    entries.map(([, value = null]) => value),
    { ...piece, path: `${piece.path}.values()` },
    false,
  );
  if (entries.length > piece.room) return;
  const inner = { ...piece, room: piece.room / entries.length, depth: piece.depth + 1 };
  for (const [name, value] of new Map(
    entries.map(([key = null, one = null]) => [nameOf(key), one]),
  ))
    if (name !== undefined) visit(value, { ...inner, path: `${piece.path}[${name}]` });
}

/** A key that rounding cannot turn into another. */
function nameOf(key: Outcome): string | undefined {
  if (typeof key === 'string') return quoted(key);
  const number = numberOf(key) ?? NaN;
  const isWhole = Math.abs(number) < 1e4 && Math.abs(number - Math.round(number)) < 1e-4;
  return isWhole ? String(Math.round(number)) : undefined;
}

function measure(items: readonly Outcome[], { path, room, see }: Piece, isOrdered: boolean): void {
  see(`length:${path}`, items.length);
  if (room < ROOM_TO_MEASURE || items.length === 0) return;
  const keys = items.map(grouping(items).keyOf);
  const different = new Map(keys.map((key, at) => [key, items[at] ?? null]));
  see(`different:${path}`, different.size);
  if (different.size <= room) for (const item of different.values()) see(`holds:${path}`, item);

  const numbers = items.map(numberOf).filter((number) => number !== undefined);
  if (numbers.length === items.length) {
    // Without the negative ones, nothing cancels and leaves the noise of rounding as the sum.
    see(
      `sum:${path}`,
      numbers.reduce((sum, number) => sum + Math.max(number, 0), 0),
    );
    see(
      `least:${path}`,
      numbers.reduce((a, b) => Math.min(a, b)),
    );
    see(
      `most:${path}`,
      numbers.reduce((a, b) => Math.max(a, b)),
    );
  }
  if (!isOrdered || items.length < 2) return;
  see(`content:${path}`, { kind: 'set', items: [...different.values()] });
  measureOrder(items, keys, path, see);
}

function measureOrder(
  items: readonly Outcome[],
  keys: readonly Key[],
  path: string,
  see: See,
): void {
  let [rises, repeats, run, longest] = [0, 0, 1, 1];
  for (let at = 1; at < items.length; at++) {
    const isRepeat = keys[at] === keys[at - 1];
    const isRise = isLess(items[at - 1] ?? null, items[at] ?? null);
    if (at <= FIRST_RISES) see(`is-rise:${path}[${at}]`, isRise);
    rises += Number(isRise);
    repeats += Number(isRepeat);
    run = isRepeat ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  see(`rises:${path}`, rises);
  see(`repeats:${path}`, repeats);
  see(`longest-run:${path}`, longest);
}

function isLess(a: Outcome, b: Outcome): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a < b;
  const [x = NaN, y = NaN] = [numberOf(a), numberOf(b)];
  return x < y && !isClose(x, y);
}

export const TYPES = ['number', 'text', 'list', 'set', 'dict', 'none', 'error', 'object'] as const;

export function typeOf(outcome: Outcome): (typeof TYPES)[number] {
  if (outcome === null) return 'none';
  if (typeof outcome === 'string') return 'text';
  if (numberOf(outcome) !== undefined) return 'number';
  const kind = tagged(outcome)?.kind ?? 'tuple';
  if (kind === 'set' || kind === 'dict') return kind;
  return kind === 'tuple' ? 'list' : kind === 'raises' ? 'error' : 'object';
}
