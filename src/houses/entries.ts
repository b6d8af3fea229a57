// From what a trainer collected to names and training codes, for the terminal, the page and the library.

import type { ColumnChoice, Entry, Reading } from '../formats/codes/entry.ts';
import { requireFewCodes } from '../formats/codes/entry.ts';
import { openSheets, readingCodes } from '../formats/codes/read.ts';
import type { Table } from '../formats/table.ts';
import { finish, type Work } from '../work.ts';
import { TRAINING_CODE } from './code.ts';

export type { ColumnChoice, Entry };

/** A reading, under the name of its file and, in a workbook with several, its sheet. */
export interface Source extends Reading {
  readonly label: string;
}

/** Finds the names and codes in a table, a chat or a typed list. */
export function entriesOf(table: Table, choice: ColumnChoice = {}): Entry[] {
  return finish(readingCodes([table], TRAINING_CODE, choice)).flatMap(({ entries }) => entries);
}

/** Opens a file or pasted text. The work that this gives reads it. */
export async function openSource(
  name: string,
  bytes: Uint8Array,
  choice: ColumnChoice,
  signal?: AbortSignal,
): Promise<Work<Source[]>> {
  return labelling(name, await openSheets(name, bytes, TRAINING_CODE, signal), choice);
}

function* labelling(name: string, sheets: readonly Table[], choice: ColumnChoice): Work<Source[]> {
  const readings = yield* readingCodes(sheets, TRAINING_CODE, choice);
  return readings.map((reading) => ({
    ...reading,
    label: sheets.length > 1 ? `${name}, ${reading.sheet}` : name,
  }));
}

/** The entries of all sources. A row's number is no help without its source, so several add theirs. */
export function entriesIn(sources: readonly Source[]): Entry[] {
  const all = sources.flatMap(({ label, entries }) =>
    sources.length > 1 ? entries.map((entry) => ({ ...entry, source: label })) : entries,
  );
  requireFewCodes(all.length);
  return all;
}
