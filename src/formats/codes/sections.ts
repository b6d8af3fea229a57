// A sheet may hold a title, and several tables below each other, each under its own headings.

import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';
import { clipped, type Column } from './entry.ts';
import { roleOf } from './headings.ts';
import { filledCells, hasCode, type ScannedRow } from './rows.ts';

export interface Section {
  readonly isHeaded: boolean;
  /** Those that hold anything. */
  readonly columns: readonly Column[];
  readonly rows: readonly ScannedRow[];
}

export function sectionsOf(rows: readonly ScannedRow[]): Section[] {
  const headers = headerPlaces(rows);
  if (headers.length === 0) {
    const at = rows.findIndex(hasCode) - 1;
    const above = rows[at];
    return [
      above && isAllWords(above)
        ? sectionOf(above, rows.slice(at + 1))
        : sectionOf(undefined, rows),
    ];
  }
  const top = rows.slice(0, headers[0]);
  return [
    ...(top.some(hasCode) ? [sectionOf(undefined, top)] : []),
    ...headers.map((at, index) => {
      const body = rows.slice(at + 1, headers[index + 1]);
      const last = body.at(-1);
      const endsInTitle =
        index + 1 < headers.length && last && !hasCode(last) && filledCells(last) === 1;
      return sectionOf(rows[at], endsInTitle ? body.slice(0, -1) : body);
    }),
  ];
}

/** Between one code and the next, the header is the row with the most known headings. */
function headerPlaces(rows: readonly ScannedRow[]): number[] {
  const isWide = rows.some((row) => hasCode(row) && filledCells(row) > 1);
  const places: number[] = [];
  let best: { at: number; known: number } | undefined;
  let isBelowCode = false;
  for (const [at, row] of rows.entries()) {
    if (hasCode(row)) {
      if (best) places.push(best.at);
      [best, isBelowCode] = [undefined, true];
    } else if (!isWide || filledCells(row) > 1) {
      const known = row.cells.filter((cell) => cell && roleOf(cell)).length;
      // Within a table one known word is too little: "Cas;code kwijt" is an answer.
      const isRepeated = row.text === rows[places.at(-1) ?? -1]?.text;
      const isEnough = isRepeated || known >= (isBelowCode ? 2 : 1);
      if (isEnough && known >= (best?.known ?? 0)) best = { at, known };
    }
  }
  return best && !isBelowCode ? [best.at] : places;
}

/** Headings that are all unknown. Two such cells may still be an answer: "Ada;weet niet". */
function isAllWords({ cells }: ScannedRow): boolean {
  const filled = cells.filter(Boolean);
  return filled.length > 2 && filled.every((cell) => /^\p{L}[^\d@]*\d?$/u.test(cell));
}

function sectionOf(header: ScannedRow | undefined, rows: readonly ScannedRow[]): Section {
  const used = new Set<number>();
  for (const { cells } of header ? [header, ...rows] : rows) {
    cells.forEach((cell, index) => cell && used.add(index));
    if (used.size > LIMITS.codeColumns.max)
      throw new RaadlabError('too-wide-for-codes', { max: LIMITS.codeColumns.max });
  }
  const columns = [...used]
    .sort((a, b) => a - b)
    .map((index) => ({ index, heading: clipped(header?.cells[index] ?? '') }));
  return { isHeaded: header !== undefined, columns, rows };
}
