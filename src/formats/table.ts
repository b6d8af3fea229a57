import Papa from 'papaparse';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { decodeText } from './decode.ts';

export interface Row {
  /** As a spreadsheet numbers it: from 1, empty rows counted. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The rows of a table that hold anything, with trimmed cells. */
export interface Table {
  readonly rows: readonly Row[];
  /** What the cells were split at, if they came from text. */
  readonly delimiter: string | null;
  /** The name of the sheet, if it came from a workbook. */
  readonly sheet?: string;
}

/** From least to most likely to stand inside a cell. */
const DELIMITERS = ['\t', ';', ','];
const SAMPLE_ROWS = 200;

/** A CSV, TSV or `.xlsx` file, told apart by content. `name` is what an error calls it. */
export async function readTable(name: string, bytes: Uint8Array): Promise<Table> {
  return (await readSheets(name, bytes))[0] ?? { rows: [], delimiter: null };
}

/** As `readTable`, but of a workbook every sheet that holds anything. */
export async function readSheets(name: string, bytes: Uint8Array): Promise<Table[]> {
  requireSize(name, bytes.length, LIMITS.tableBytes);
  if (isZip(bytes)) {
    const { readWorkbook } = await import('./workbook.ts');
    return (await readWorkbook(name, bytes))
      .map(({ sheet, grid }) => ({ rows: rowsOf(grid), delimiter: null, sheet }))
      .filter(({ rows }) => rows.length > 0);
  }
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new RaadlabError('not-a-table', { name });
  return [parseTable(text)];
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;
}

export function parseTable(typed: string): Table {
  const declared = /^"?sep=(.)"?$/im.exec(typed.slice(0, 20));
  const text = typed.replace(declared?.[0] ?? '', '').replace(/\r\n?/g, '\n');
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const { data, errors } = split(text, delimiter);
  // A quote that never closes swallows the rows below it.
  const unclosed = errors.find(({ row = 0 }) =>
    data[row]?.some((cell) => cell.trim().includes('\n')),
  );
  if (unclosed) throw new RaadlabError('unclosed-quote', { row: (unclosed.row ?? 0) + 1 });
  return { rows: rowsOf(data), delimiter };
}

export function columnsOf(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  return Array.from({ length: width }, (_, column) => column);
}

// Papa's own guess is thrown by a title above the table.
function delimiterOf(text: string): string {
  const rowsSplit = DELIMITERS.map(
    (delimiter) =>
      split(text, delimiter, SAMPLE_ROWS).data.filter((cells) => cells.length > 1).length,
  );
  const most = Math.max(...rowsSplit);
  return DELIMITERS[rowsSplit.findIndex((rows) => rows > most / 2)] ?? ';';
}

function split(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // A quote only counts as one directly after the delimiter.
  const tight = text.replaceAll(/(?<=^|[\t;,]) +(?=")/gm, '');
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview });
}

function rowsOf(grid: readonly (readonly string[])[]): Row[] {
  const clean = (cell: string): string =>
    cell
      .replace(/[\u200B\uFEFF]/g, '')
      .trim()
      .normalize();
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map(clean) }))
    .filter(({ cells }) => cells.some(Boolean));
}
