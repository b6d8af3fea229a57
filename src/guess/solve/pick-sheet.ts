// Where in a table the picks are: under which header, and without which rows and cells.

import { RaadlabError } from '../../errors/error.ts';
import { isNumeric } from '../../formats/numbers-in.ts';
import { columnsOf, type Row, type Table } from '../../formats/table.ts';
import type { Work } from '../../work.ts';
import type { Range } from '../rules.ts';
import { headsPicks, isSummary } from './pick-headings.ts';
import { listedPicks, namedPicks, withCommasMended } from './pick-lines.ts';

/** Something that was not counted, though it might be a pick. */
export interface PassedOver {
  readonly row: number;
  readonly text: string;
  readonly as: 'heading' | 'total' | 'stray';
}

/** Columns, one line of picks, or lines such as "Anna: 7". */
export type PickForm = 'columns' | 'list' | 'named';

export interface PickSheet {
  readonly form: PickForm;
  /** Empty if the columns have no headings. */
  readonly header: readonly string[];
  /** Whether the line above the rows has one cell less than they have, as R writes it. */
  readonly mayBeShifted: boolean;
  readonly body: readonly Row[];
  readonly passedOver: readonly PassedOver[];
}

/** A title may have a number in it too, so a header can come after the first row with one. */
const MOST_TITLE_ROWS = 3;
const LONGEST_QUOTE = 40;

const hasNumber = (row: Row): boolean => row.cells.some(isNumeric);
const isHeader = (row: Row): boolean => !hasNumber(row) && row.cells.some(headsPicks);
const isTotal = (row: Row): boolean => isSummary(row.cells);

export const shortened = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export function passOver({ number, cells }: Row, as: PassedOver['as']): PassedOver {
  return { row: number, text: shortened(cells.filter(Boolean).join(' ')), as };
}

/** With `isInColumns` the user has said that there are several, so every comma parts two cells. */
export function* findingPicks(table: Table, range: Range, isInColumns: boolean): Work<PickSheet> {
  const { kept, strays } = withoutStrays(table.rows);
  yield 0.2;
  const listed = isInColumns ? undefined : listedPicks(kept, range);
  const named = namedPicks(listed ?? kept, table.delimiter);
  const rows = named ?? listed ?? kept;
  yield 0.6;

  const headerAt = isFrameHeader(rows)
    ? 0
    : rows.slice(0, MOST_TITLE_ROWS + 1).findLastIndex(isHeader);
  const start = rows.findIndex((row, index) => index > headerAt && hasNumber(row));
  const above = rows.slice(0, Math.max(0, start));
  const below = rows.slice(start);
  const totals = new Set(below.filter(isTotal));
  const picks = below.filter((row) => !totals.has(row));
  if (start < 0 || picks.length === 0) throw new RaadlabError('no-picks', {});
  yield 0.8;

  // A row of words between the header and the first number is no second header.
  const heading = above[headerAt];
  const top = (heading && isWide(heading) ? heading : above.at(-1))?.cells ?? [];
  const body = table.delimiter === ',' && !isInColumns ? withCommasMended(top, picks) : picks;
  const width = columnsOf(body).length;
  // One cell above several columns is a title.
  const isTitle = !top.slice(1).some(Boolean) && body.some(isWide);
  return {
    form: named ? 'named' : listed ? 'list' : 'columns',
    header: isTitle || named || listed ? [] : top,
    mayBeShifted: top.length > 0 && top.length === width - 1,
    body,
    passedOver: [
      ...above
        .filter((row, index) => index > headerAt || (index < headerAt && hasNumber(row)))
        .filter((row) => row.cells !== top || isTitle || !isWide(row))
        .map((row) => passOver(row, 'heading')),
      ...Array.from(totals, (row) => passOver(row, 'total')),
      ...strays,
    ],
  };
}

function isWide({ cells }: Row): boolean {
  return cells.findLastIndex(Boolean) > 0;
}

/** A data frame without names for its columns numbers them, and its rows, from 0. */
function isFrameHeader([top, first]: readonly Row[]): boolean {
  const isNumbered = top?.cells.every((cell, at) => cell === (at === 0 ? '' : String(at - 1)));
  return isNumbered === true && first?.cells[0] === '0';
}

/** A stray cell is alone in its column, with empty columns on both sides, away from the table. */
function withoutStrays(rows: readonly Row[]): { kept: readonly Row[]; strays: PassedOver[] } {
  const filled = columnsOf(rows).fill(0);
  for (const { cells } of rows)
    cells.forEach((cell, at) => (filled[at] = (filled[at] ?? 0) + Number(cell !== '')));
  const isStray = (at: number): boolean => filled[at] === 1 && !filled[at - 1] && !filled[at + 1];
  const strays: PassedOver[] = [];
  if (!filled.some((count) => count > 1) || !filled.some((_, at) => isStray(at)))
    return { kept: rows, strays };

  const width = filled.findLastIndex((count, at) => count > 0 && !isStray(at)) + 1;
  const kept = rows.flatMap((row) => {
    const own = row.cells.filter((cell, at) => cell && isStray(at));
    if (own.length === 0 && row.cells.length <= width) return row;
    if (own.length > 0) strays.push(passOver({ number: row.number, cells: own }, 'stray'));
    const cells = row.cells.slice(0, width).map((cell, at) => (isStray(at) ? '' : cell));
    return cells.some(Boolean) ? { number: row.number, cells } : [];
  });
  return { kept, strays };
}
