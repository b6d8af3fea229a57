import Papa from 'papaparse';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { decode } from './decode.ts';
import { isZip, parseTable } from './table.ts';

/** Someone else's CSV, in which cells can be replaced while all other text stays as it is. */
export interface EditableCsv {
  /** Nothing is trimmed, and empty rows are kept. */
  readonly grid: readonly (readonly string[])[];
  /** Returns what stood there. */
  replace(row: number, column: number, text: string): string;
  /** To be saved as UTF-8, whatever it was read from. */
  text(): string;
}

/** `name` is what an error calls it. */
export function editableCsv(name: string, bytes: Uint8Array): EditableCsv {
  requireSize(name, bytes.length, LIMITS.tableBytes);
  if (isZip(bytes)) throw new RaadlabError('not-csv', { name });
  const source = decode(bytes);
  const delimiter = parseTable(/^.*[,;\t].*$/m.exec(source)?.[0] ?? '').delimiter ?? ',';

  // Each cell's own text, quotes and all, and what ends it.
  const cell = new RegExp(
    `("[^"]*(?:""[^"]*)*"|[^${delimiter}\\r\\n]*)([${delimiter}]|\\r\\n?|\\n|$)`,
    'gy',
  );
  const rows: { raw: string; end: string }[][] = [[]];
  for (const [, raw = '', end = ''] of source.matchAll(cell)) {
    rows.at(-1)?.push({ raw, end });
    if (end === '') break;
    if (end !== delimiter) rows.push([]);
  }
  const valueOf = (raw: string): string =>
    /^".*"$/s.test(raw) ? raw.slice(1, -1).replaceAll('""', '"') : raw;
  // Without a byte order mark a spreadsheet misreads UTF-8, so only a file that was that without one stays so.
  const wasBare = new TextEncoder().encode(source).length === bytes.length;

  return {
    grid: rows.map((cells) => cells.map(({ raw }) => valueOf(raw))),
    replace(row, column, text) {
      const cells = rows[row] ?? [];
      // A spreadsheet may have dropped the empty cells at the end of a row.
      while (cells.length <= column) {
        const last = cells.pop() ?? { raw: '', end: '' };
        cells.push({ ...last, end: delimiter }, { raw: '', end: last.end });
      }
      const { raw = '', end = '' } = cells[column] ?? {};
      cells[column] = { raw: Papa.unparse([[text]], { delimiter }), end };
      return valueOf(raw);
    },
    text: () =>
      (wasBare ? '' : '\uFEFF') +
      rows
        .flat()
        .map(({ raw, end }) => raw + end)
        .join(''),
  };
}
