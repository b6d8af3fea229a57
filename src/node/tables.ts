import { readTable, type Table } from '../formats/table.ts';
import { LIMITS } from '../limits.ts';
import { readBytes } from './files.ts';

export function readTableFile(path: string, signal?: AbortSignal): Promise<Table> {
  return readTable(path, readBytes(path, LIMITS.tableBytes), signal);
}
