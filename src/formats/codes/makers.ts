// Some codes hold a number that is drawn from their maker's name. That settles whose they are.

import { type Entry, type Reading } from './entry.ts';
import { couldBeName, isPartOf, looksLikeName } from './names.ts';
import { named, possibleNames } from './phrases.ts';
import type { ScannedRow } from './rows.ts';
import { symbolsOf, type CodeKind } from './scan.ts';

const MOST_TRIED = 12;

/**
 * Gives each code to the name near it that it was made for. Any text fits now and then by chance,
 * so only a few are tried, and none where the name that was found fits already.
 */
export function withMakers(
  { form, entries }: Reading,
  rows: readonly ScannedRow[],
  { isSound, isMadeFor }: CodeKind,
): readonly Entry[] {
  if (!isMadeFor) return entries;
  const places = new Map(rows.map(({ number }, at) => [number, at]));
  return entries.map((entry) => {
    const { passedOver, ...certain } = entry;
    const { name, code, row } = entry;
    const fits = (one: string): boolean => isMadeFor(symbolsOf(code), one);
    if (!isSound(symbolsOf(code))) return entry;
    if (name && fits(name)) return certain;

    const at = places.get(row ?? 0) ?? NaN;
    const near = form === 'table' ? inCells(entry, rows[at]) : onLines(entry, rows, at);
    const shortestFirst = near.slice(0, MOST_TRIED).sort((a, b) => a.length - b.length);
    const maker = [passedOver ?? [], shortestFirst].flat().find(fits);
    if (!maker) return entry;
    if (form !== 'table' || !name) return { ...certain, name: maker };
    // A row is one person's answer. If it holds another's code, that is worth a word.
    const isSame = isPartOf(name, maker) || isPartOf(maker, name);
    return isSame ? { ...certain, madeFor: maker } : named(certain, maker, name);
  });
}

function onLines({ code }: Entry, rows: readonly ScannedRow[], at: number): string[] {
  const beside = [rows[at - 1], rows[at + 1]].flatMap((row) =>
    row?.codes.length === 0 && looksLikeName(row.text) ? row.text : [],
  );
  return [...possibleNames(rows[at]?.text ?? '', code), ...beside];
}

/** In the code's own cell, in another, or in two that are neighbours. A name found is only added to. */
function inCells({ name, code }: Entry, row: ScannedRow | undefined): string[] {
  const own = possibleNames(row?.cells.find((cell) => cell.includes(code)) ?? '', code);
  const cells = (row?.cells ?? []).filter((cell) => couldBeName(cell) && !cell.includes(code));
  const pairs = cells.slice(1).flatMap((one, at) => [`${cells[at]} ${one}`, `${one} ${cells[at]}`]);
  return [...own, ...[...cells, ...pairs].filter((one) => !name || isPartOf(name, one))];
}
