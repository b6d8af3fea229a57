import { RaadlabError } from '../../errors/error.ts';
import { editableCsv } from '../../formats/editable-csv.ts';
import { PLATFORMS } from './index.ts';
import type { Platform, Table } from './platform.ts';

/** A teacher's own download from a platform. */
export interface Gradebook {
  /** What an error calls it. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The assignment, where it holds several. */
  readonly column?: string | undefined;
}

/** Throws if the file is no platform's gradebook. It may still be that of another class. */
export function requireGradebook(gradebook: Gradebook): void {
  openGradebook(gradebook);
}

/** People's names as they write them, by their id. Empty where the exports have those already. */
export function realNamesIn(gradebook: Gradebook): ReadonlyMap<string, string> {
  const { platform, table } = openGradebook(gradebook);
  return platform.realNames?.(table) ?? new Map();
}

export function openGradebook({ name, bytes }: Gradebook): {
  csv: ReturnType<typeof editableCsv>;
  platform: Platform;
  table: Table;
} {
  const csv = editableCsv(name, bytes);
  const rows = csv.grid.map((cells, index) => ({ index, cells: cells.map((cell) => cell.trim()) }));
  for (const { index, cells } of rows) {
    const platform = PLATFORMS.find(({ isHead }) => isHead(cells));
    if (platform) return { csv, platform, table: { head: cells, body: rows.slice(index + 1) } };
  }
  throw new RaadlabError('not-a-gradebook', { name });
}
