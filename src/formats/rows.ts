import { RaadlabError } from '../errors/error.ts';
import type { TableLimit } from '../errors/topics/tables.ts';
import { LIMITS } from '../limits.ts';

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

export function requireWithin(limit: TableLimit, amount: number, row: number): void {
  const { max } = LIMITS[limit];
  if (amount > max) throw new RaadlabError('table-too-large', { row, limit, max });
}

/** Gathers the rows of one file, and refuses it at the row where it passes a limit. */
export class RowCollector {
  #rows: Row[] = [];
  readonly #used = { rows: 0, cells: 0, characters: 0 };

  add(number: number, typed: readonly string[]): void {
    if (!typed.some(Boolean)) return;
    requireWithin('tableColumns', typed.length, number);
    for (const { length } of typed) {
      requireWithin('cellCharacters', length, number);
      requireWithin('tableCharacters', (this.#used.characters += length), number);
    }
    requireWithin('tableCells', (this.#used.cells += typed.length), number);
    const cells = typed.map(clean);
    if (!cells.some(Boolean)) return;
    requireWithin('tableRows', ++this.#used.rows, number);
    this.#rows.push({ number, cells });
  }

  /** The rows added since the last time. */
  take(): Row[] {
    const rows = this.#rows;
    this.#rows = [];
    return rows;
  }
}

function clean(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell.trim();
  return cell
    .replace(/[\u200B\uFEFF]/g, '')
    .trim()
    .normalize();
}

export function columnsOf(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  return Array.from({ length: width }, (_, column) => column);
}
