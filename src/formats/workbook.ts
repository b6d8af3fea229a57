// An .xlsx file, after ECMA-376. The libraries for it build the whole grid up to the farthest cell,
// which one stray cell makes 17 billion cells large; here only what holds something is kept.

import { RaadlabError } from '../errors/error.ts';
import { columnsOf, RowCollector, type Row, type Table } from './rows.ts';
import { sharedStrings, sheetRows, type Lookups } from './worksheet.ts';
import { decodeEntities, openParts, type Attributes, type ReadPart } from './xml-parts.ts';

/** The built-in number formats that show a date or a time. */
const DATE_FORMAT_ID = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const LITERALS_IN_FORMAT = /"[^"]*"|\[[^[\]]*\]|[\\_*]./g;
/** The day from which a workbook counts, in days since 1970: 30 December 1899 or 1 January 1904. */
const DAY_ZERO = { usual: -25_569, from1904: -24_107 };
const MOST_FILLED_CELLS = 100_000;

/** The sheets of a workbook that hold anything, each read when it is asked for. */
export async function* sheetsIn(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): AsyncGenerator<Table> {
  try {
    const read = await openParts(name, bytes, signal);
    const { sheets, lookups } = await contentsOf(read);
    const collector = new RowCollector();
    for (const { sheet, path } of sheets) {
      await read(path, sheetRows(lookups, collector));
      const rows = collector.take();
      if (rows.length > 0) yield { rows: squared(rows), delimiter: null, sheet };
    }
  } catch (cause) {
    signal?.throwIfAborted();
    throw cause instanceof RaadlabError
      ? cause
      : new RaadlabError('not-a-table', { name }, { cause });
  }
}

async function contentsOf(
  read: ReadPart,
): Promise<{ sheets: { sheet: string; path: string }[]; lookups: Lookups }> {
  const relations: Attributes[] = [];
  await read('xl/_rels/workbook.xml.rels', {
    open: (tag, attributes) => tag === 'Relationship' && relations.push(attributes()),
  });
  const pathsOf = (kind: string): Map<string | undefined, string> =>
    new Map(
      relations
        .filter(({ Type }) => Type?.endsWith(`/${kind}`))
        .map(({ Id, Target = '' }) => [
          Id,
          Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`,
        ]),
    );

  const sheetPaths = pathsOf('worksheet');
  const sheets: { sheet: string; path: string }[] = [];
  let dayZero = DAY_ZERO.usual;
  await read('xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', date1904, ...others } = attributes();
      if (date1904 === '1' || date1904 === 'true') dayZero = DAY_ZERO.from1904;
      const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      const path = tag === 'sheet' && sheetPaths.get(id);
      if (path) sheets.push({ sheet: decodeEntities(name), path });
    },
  });

  const strings: string[] = [];
  const [[stringsPath], [stylesPath]] = [
    pathsOf('sharedStrings').values(),
    pathsOf('styles').values(),
  ];
  if (stringsPath) await read(stringsPath, sharedStrings(strings));
  const isDateStyle = stylesPath ? await dateStyles(read, stylesPath) : [];
  return { sheets, lookups: { strings, isDateStyle, dayZero } };
}

/** A date is stored as a number. Only its style tells it from one. */
async function dateStyles(read: ReadPart, path: string): Promise<boolean[]> {
  const ownFormats = new Map<string, boolean>();
  const isDateStyle: boolean[] = [];
  let isInCellStyles = false;
  await read(path, {
    open(tag, attributes) {
      const { numFmtId = '', formatCode = '' } = attributes();
      if (tag === 'cellXfs') isInCellStyles = true;
      if (tag === 'numFmt') {
        const code = decodeEntities(formatCode).replace(LITERALS_IN_FORMAT, '');
        ownFormats.set(numFmtId, /(?<![a-z])[dmyhs]+(?![a-z])/i.test(code));
      }
      if (tag === 'xf' && isInCellStyles)
        isDateStyle.push(ownFormats.get(numFmtId) ?? DATE_FORMAT_ID.test(numFmtId));
    },
    close: (tag) => (isInCellStyles &&= tag !== 'cellXfs'),
  });
  return isDateStyle;
}

/** Rows of equal length, as a sheet shows them, unless that takes too many empty cells. */
function squared(rows: Row[]): Row[] {
  const columns = columnsOf(rows);
  if (rows.length * columns.length > MOST_FILLED_CELLS) return rows;
  return rows.map(({ number, cells }) => ({ number, cells: columns.map((at) => cells[at] ?? '') }));
}
