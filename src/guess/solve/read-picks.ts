import { RaadlabError } from '../../errors/error.ts';
import { isNumeric, parseWhole } from '../../formats/numbers-in.ts';
import { columnsOf, type Row, type Table } from '../../formats/table.ts';
import { LIMITS, type Limit } from '../../limits.ts';
import { includes, type Range } from '../rules.ts';
import type { Pick } from './solution.ts';

const NUMBER_HEADING = /getal|number|nummer|pick|keuze|gekozen|secret/i;
const COUNT_HEADING =
  /aantal|\bcounts?\b|freq|\bkeer\b|vaak|\btimes\b|weight|gewicht|stemmen|votes|number of/i;
const ID_HEADING = /^(id|nr\.?|no\.?|#|(student|leerling|volg) ?(id|nr|nummer|number))$/i;

/** The picks in a table that has one number a row, or a number and its count. */
export function picksOf(table: Table, range: Range): Pick[] {
  const start = table.rows.findIndex((row) => row.cells.some(isNumeric));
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
  const hasNumbers = (column: number): boolean =>
    body.some((row) => isNumeric(row.cells[column] ?? ''));
  const columns = columnsOf(body).filter((column) => !headed(ID_HEADING)(column));
  const count = columns.find(headed(COUNT_HEADING));
  const others = columns.filter(
    (column) => column !== count && (hasNumbers(column) || headed(NUMBER_HEADING)(column)),
  );
  const [named, ...alsoNamed] = others.filter(headed(NUMBER_HEADING));
  const [first, second, third] = others;

  // Two columns of numbers are number and count, unless the headings say otherwise.
  if (
    count === undefined &&
    first !== undefined &&
    third === undefined &&
    alsoNamed.length === 0 &&
    (named ?? first) === first
  ) {
    return [first, second];
  }
  const number =
    alsoNamed.length === 0 ? (named ?? (second === undefined ? first : undefined)) : undefined;
  if (number === undefined)
    throw new RaadlabError('ambiguous-columns', { row: body[0]?.number ?? 1 });
  return [number, count];
}
