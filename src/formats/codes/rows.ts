import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';
import type { Work } from '../../work.ts';
import type { Table } from '../table.ts';
import { requireFewCodes } from './entry.ts';
import type { Line } from './lines.ts';
import { findCodes, type CodeKind, type Found } from './scan.ts';

/** A row, as one line and as cells. */
export interface ScannedRow extends Line {
  readonly cells: readonly string[];
  /** By column, for the cells that have any. */
  readonly codesIn: ReadonlyMap<number, readonly Found[]>;
}

const NO_CODES: readonly Found[] = [];
const NO_CELLS: ScannedRow['codesIn'] = new Map();
/** Phones and web pages write spaces that do not break. */
const ODD_SPACE = /(?! )\p{Zs}/gu;
const ROWS_A_SLICE = 1000;

export function filledCells({ cells }: ScannedRow): number {
  return cells.filter(Boolean).length;
}

export function hasCode({ codes }: ScannedRow): boolean {
  return codes.length > 0;
}

export function requireSearchable(sheets: readonly Table[]): void {
  const { codeRows, codeCharacters } = LIMITS;
  if (sheets.reduce((sum, { rows }) => sum + rows.length, 0) > codeRows.max)
    throw new RaadlabError('too-long-for-codes', { max: codeRows.max });
  let characters = 0;
  for (const { cells } of sheets.flatMap(({ rows }) => rows))
    for (const cell of cells) characters += cell.length;
  if (characters > codeCharacters.max)
    throw new RaadlabError('too-much-for-codes', { max: codeCharacters.max });
}

export function* scanning({ rows, delimiter }: Table, kind: CodeKind): Work<ScannedRow[]> {
  // A chat or a list was split like a table. This puts its lines together again.
  const glue = delimiter === ',' || delimiter === ';' ? `${delimiter} ` : '\t';
  const scanned: ScannedRow[] = [];
  let count = 0;
  for (const [at, { number, cells: typed }] of rows.entries()) {
    if (at % ROWS_A_SLICE === 0) yield at / rows.length;
    const cells = typed.map((cell) => cell.replace(ODD_SPACE, ' '));
    const codesIn = new Map<number, Found[]>();
    const codes: Found[] = [];
    let text = '';
    for (const [column, cell] of cells.entries()) {
      if (cell === '') continue;
      if (text !== '') text += glue;
      const found = findCodes(cell, kind, LIMITS.codes.max + 1);
      requireFewCodes((count += found.length));
      if (found.length > 0) codesIn.set(column, found);
      for (const one of found)
        codes.push({ ...one, start: text.length + one.start, end: text.length + one.end });
      text += cell;
    }
    scanned.push(
      codes.length > 0
        ? { number, cells, text, codes, codesIn }
        : { number, cells, text, codes: NO_CODES, codesIn: NO_CELLS },
    );
  }
  return scanned;
}
