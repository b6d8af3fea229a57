import { RaadlabError } from '../../errors/error.ts';
import { isNumeric, parseWhole } from '../../formats/numbers-in.ts';
import { columnsOf, type Row, type Table } from '../../formats/table.ts';
import { LIMITS, type Limit } from '../../limits.ts';
import { includes, type Range } from '../rules.ts';
import type { Pick } from './solution.ts';

const NUMBER_HEADING = /getal|number|nummer|pick|keuze|gekozen|secret|antwoord|answer/i;
const COUNT_HEADING =
  /aantal|\bcounts?\b|freq|\bkeer\b|vaak|\btimes\b|weight|gewicht|stemmen|votes|number of/i;
const ID_HEADING = /^(id|nr\.?|no\.?|#|(student|leerling|volg) ?(id|nr|nummer|number))$/i;

/** A title may have a number in it too, so a header can come after the first row with one. */
const MOST_TITLE_ROWS = 3;

const hasNumber = (row: Row): boolean => row.cells.some(isNumeric);

function isHeader(row: Row): boolean {
  return (
    !hasNumber(row) &&
    row.cells.some((cell) => NUMBER_HEADING.test(cell) || COUNT_HEADING.test(cell))
  );
}

/** The index of the first row of picks, or -1. */
function startOf({ rows }: Table): number {
  const header = rows.slice(0, MOST_TITLE_ROWS + 1).findLastIndex(isHeader);
  return rows.findIndex((row, index) => index > header && hasNumber(row));
}

/** Rows that were taken for a title or a header, but might as well be mistyped picks. */
export function doubtfulRows(table: Table): Row[] {
  const above = table.rows.slice(0, Math.max(0, startOf(table)));
  const header = above.findLastIndex(isHeader);
  return above.filter((row, index) => index > header || hasNumber(row));
}

/** The picks in a table that has one number a row, or a number and its count. */
export function picksOf(table: Table, range: Range): Pick[] {
  const start = startOf(table);
  if (start < 0) throw new RaadlabError('no-picks', {});
  const header = table.rows[start - 1]?.cells ?? [];
  const rows = table.rows.slice(start);
  const body = table.delimiter === ',' ? withCommasMended(header, rows, range) : rows;
  const [numberColumn, countColumn] = chooseColumns(header, body);

  return body.map((row) => ({
    number: wholeAt(row, numberColumn, { min: range.low, max: range.high }),
    count: countColumn === undefined ? 1 : wholeAt(row, countColumn, LIMITS.pickCount),
  }));
}

function wholeAt({ number, cells }: Row, column: number, limit: Limit): number {
  const [name, cell] = [{ row: number }, cells[column]];
  if (!cell) throw new RaadlabError('empty-cell', { name, column: column + 1 });
  return parseWhole(name, cell, limit);
}

/** In a single column, the comma of 2,5 or 1,000 is part of the number. */
function withCommasMended(
  header: readonly string[],
  rows: readonly Row[],
  range: Range,
): readonly Row[] {
  const joined = rows.map((row) => ({ ...row, cells: [row.cells.join()] }));
  const isOneHeading =
    header.length === 1 && /^\S+$/.test(header.join()) && NUMBER_HEADING.test(header.join());
  if (isOneHeading || 2 * rows.filter((row) => row.cells.length === 1).length >= rows.length)
    return joined;

  const isThousands = ({ cells: [text = ''] }: Row): boolean =>
    /^[1-9]\d{0,2},\d{3}$/.test(text) && includes(range, Number(text.replace(',', '')));
  const [first] = joined;
  if (first && header.length < 2 && joined.every(isThousands)) {
    throw new RaadlabError('ambiguous-comma', { row: first.number, text: first.cells.join() });
  }
  return rows;
}

function chooseColumns(
  header: readonly string[],
  body: readonly Row[],
): [number: number, count?: number] {
  const headed = (pattern: RegExp) => (column: number) => pattern.test(header[column] ?? '');
  const cellsOf = (column: number): string[] => body.map((row) => row.cells[column] ?? '');
  const isNumbers = (column: number): boolean => cellsOf(column).some(isNumeric);
  const isWords = (column: number): boolean => !isNumbers(column) && cellsOf(column).some(Boolean);

  const all = columnsOf(body).filter((column) => !headed(ID_HEADING)(column));
  const count = all.find(headed(COUNT_HEADING));
  const numeric = all.filter((column) => column !== count && isNumbers(column));
  // Beside names a row is one pupil: 1, 2, 3 is then a place in the class list, and there are no counts.
  const hasNames = all.some(isWords);
  const isListPlace = (column: number): boolean =>
    cellsOf(column).every((cell, index) => cell === String(index + 1));
  const candidates =
    hasNames && numeric.length > 1 ? numeric.filter((column) => !isListPlace(column)) : numeric;
  const named = candidates.filter(headed(NUMBER_HEADING));

  const [first = 0, second] = candidates;
  const isPair = candidates.length === 2 && count === undefined && !hasNames;
  if (isPair && named.every((column) => column === first)) return [first, second];
  const [number, rival] = named.length > 0 ? named : candidates;
  if (number !== undefined && rival === undefined) return [number, count];
  throw new RaadlabError('ambiguous-columns', { row: body[0]?.number ?? 1 });
}
