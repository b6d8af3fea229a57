// From what was collected to names and codes, for the terminal, the page and the library.

import {
  type ColumnChoice,
  type Entry,
  type Reading,
  requireFewCodes,
} from '../formats/codes/entry.ts';
import { openSheets, readingCodes } from '../formats/codes/read.ts';
import type { Table } from '../formats/table.ts';
import { finish, stretch, type Work } from '../work.ts';
import { ANY_CODE, kindIn } from './kinds.ts';

export type { ColumnChoice, Entry };

/** A reading, under the name of its file and, in a workbook with several, its sheet. */
export interface Source extends Reading {
  readonly label: string;
}

/** Finds the names and codes in a table, a chat or a typed list. */
export function entriesOf(table: Table, choice: ColumnChoice = {}): Entry[] {
  return finish(readingAny([table], choice)).flatMap(({ entries }) => entries);
}

/** Opens a file or pasted text. The work that this gives reads it. */
export async function openSource(
  name: string,
  bytes: Uint8Array,
  choice: ColumnChoice,
  signal?: AbortSignal,
): Promise<Work<Source[]>> {
  return labelling(name, await openSheets(name, bytes, ANY_CODE, signal), choice);
}

function* readingAny(sheets: readonly Table[], choice: ColumnChoice): Work<Reading[]> {
  const kind = yield* stretch(kindIn(sheets), 0, 1 / 3);
  return yield* stretch(readingCodes(sheets, kind, choice), 1 / 3, 1);
}

function* labelling(name: string, sheets: readonly Table[], choice: ColumnChoice): Work<Source[]> {
  const readings = yield* readingAny(sheets, choice);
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
