import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireSize } from '../limits.ts';
import { finish } from '../work.ts';
import { parsingTable } from './delimited.ts';
import { pause } from './pause.ts';
import type { Table } from './rows.ts';

export { columnsOf, type Row, type Table } from './rows.ts';

/** A CSV, TSV or `.xlsx` file, told apart by content. `name` is what an error calls it. */
export async function readTable(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Table> {
  for await (const table of tablesIn(name, bytes, signal)) return table;
  return { rows: [], delimiter: null };
}

/** As `readTable`, but of a workbook every sheet that holds anything. */
export async function readSheets(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Table[]> {
  const tables = [];
  for await (const table of tablesIn(name, bytes, signal)) tables.push(table);
  return tables;
}

export function parseTable(typed: string): Table {
  return finish(parsingTable(typed));
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;
}

async function* tablesIn(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): AsyncGenerator<Table> {
  requireSize(name, bytes.length, LIMITS.tableBytes);
  if (isZip(bytes)) {
    yield* (await import('./workbook.ts')).sheetsIn(name, bytes, signal);
    return;
  }
  const text = (await import('./decode.ts')).decode(bytes);
  if (text.includes('\0')) throw new RaadlabError('not-a-table', { name });
  const parsing = parsingTable(text);
  let step = parsing.next();
  for (; !step.done; step = parsing.next()) await pause(signal);
  yield step.value;
}
