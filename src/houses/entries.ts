import { columnsOf, type Row, type Table } from '../formats/table.ts';
import { resemblesCode } from './code.ts';

/** What one trainee handed in, still unchecked. */
export interface Entry {
  readonly code: string;
  readonly name?: string | null;
  readonly row?: number | null;
}

const CODE_IN_TEXT = /(?<![\w-])([a-z]\w{3}(?:-\w{4}){3})(?![\w-])/i;
const LEAD_IN = /\S*code=$|raadlab houses --resume\s*$/;
const CODE_HEADING = /code/i;
const NAME_HEADING =
  /(?<!gebruikers|user ?)(naam|name)|heet je|tussenvoegsel|trainee|deelnemer|cursist|student|leerling/i;
const NAME_PART = /voornaam|tussenvoegsel|achternaam|first|given|last|family|surname/i;
const PERSONAL_NAME = /^[^@]*\p{L}{2}[^@]*$/u;
const TIMESTAMP = /\d:\d\d/;

/** Finds the names and codes in a table, among whatever else a form puts there. */
export function entriesOf(table: Table): Entry[] {
  const rows = table.rows.flatMap(withCodesApart);
  const codeColumn = codeColumnOf(rows);
  const codeOf = (row: Row): string => row.cells[codeColumn] ?? '';
  const firstCode = rows.findIndex((row) => row.cells.some(resemblesCode));
  const above = firstCode < 0 ? rows.slice(0, 1) : rows.slice(0, firstCode);
  const header = above.findLast(
    (row) =>
      isHeading(codeOf(row)) ||
      (filled(row) > 1 && row.cells.some((cell) => NAME_HEADING.test(cell))),
  );
  // Without a header, a lone cell above the first code is a title.
  const body = rows.filter((row, index) =>
    header ? row.number > header.number : index >= firstCode || filled(row) > 1,
  );
  const nameColumns = nameColumnsOf(header, body, codeColumn);

  return body.map((row) => {
    const isInPlace = resemblesCode(codeOf(row)) || !row.cells.some(resemblesCode);
    // Pasted lines differ in shape, and a comma in an unquoted name moves the code on.
    const at = isInPlace ? codeColumn : row.cells.findIndex(resemblesCode);
    const name = isInPlace
      ? nameColumns.map((column) => row.cells[column])
      : row.cells.slice(0, at);
    return {
      code: row.cells[at] ?? '',
      name: name.filter(Boolean).join(' ') || null,
      row: row.number,
    };
  });
}

/** Frees codes from what people paste around them: a link, a command, or their name on one line. */
function withCodesApart(row: Row): Row[] {
  const line = filled(row) === 1 ? row.cells.join('') : '';
  const pieces = resemblesCode(line) ? [] : line.split(CODE_IN_TEXT);
  if (pieces.length < 2)
    return [{ ...row, cells: row.cells.map((cell) => CODE_IN_TEXT.exec(cell)?.[0] ?? cell) }];
  return pieces.flatMap((piece, index) => {
    const name = pieces[index - 1]?.replace(LEAD_IN, '').replace(/^[\s,;]+|[\s,;:-]+$/g, '');
    return index % 2 === 1 ? { ...row, cells: name ? [name, piece] : [piece] } : [];
  });
}

function isHeading(cell: string): boolean {
  return CODE_HEADING.test(cell) && !resemblesCode(cell);
}

function filled(row: Row): number {
  return row.cells.filter(Boolean).length;
}

/** The column in which most cells fit; of equals, the first. Undefined where no cell fits. */
function fittestColumn(
  rows: readonly Row[],
  columns: readonly number[],
  fits: (cell: string) => boolean,
): number | undefined {
  const counts = columns.map(
    (column) => rows.filter((row) => fits(row.cells[column] ?? '')).length,
  );
  const most = Math.max(0, ...counts);
  return most > 0 ? columns[counts.indexOf(most)] : undefined;
}

/** Where a form also asks for the code that was handed out, the codes that differ are the results. */
function codeColumnOf(rows: readonly Row[]): number {
  const columns = columnsOf(rows);
  const variety = columns.map(
    (column) => new Set(rows.map((row) => row.cells[column] ?? '').filter(resemblesCode)).size,
  );
  const most = Math.max(0, ...variety);
  return most > 0
    ? variety.lastIndexOf(most)
    : (fittestColumn(rows, columns, isHeading) ?? columns.length - 1);
}

function nameColumnsOf(
  header: Row | undefined,
  body: readonly Row[],
  codeColumn: number,
): number[] {
  const others = columnsOf(body).filter((column) => column !== codeColumn);
  const headed = (pattern: RegExp, columns: readonly number[]): number[] =>
    columns.filter((column) => pattern.test(header?.cells[column] ?? ''));
  const named = headed(NAME_HEADING, others);
  const parts = headed(NAME_PART, named);
  if (parts.length > 1) return parts;

  const isLabel = (cell: string): boolean =>
    cell !== '' && !TIMESTAMP.test(cell) && !resemblesCode(cell);
  const isName = (cell: string): boolean => PERSONAL_NAME.test(cell) && isLabel(cell);
  const column =
    fittestColumn(body, named, isName) ??
    fittestColumn(body, others, isName) ??
    fittestColumn(body, others, isLabel);
  return column === undefined ? [] : [column];
}
