// Finds the codes first. Where they stand shows whether this is a chat, a table or a typed list.

import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';
import { finish, inTurn, stretch, type Work } from '../../work.ts';
import { readSheets, type Table } from '../table.ts';
import { columnsCalled, readSections } from './cells.ts';
import { entriesInChat } from './chat.ts';
import {
  describeColumn,
  requireFewCodes,
  type ColumnChoice,
  type Entry,
  type Reading,
} from './entry.ts';
import { entriesOnLines, withStump } from './lines.ts';
import { withMakers } from './makers.ts';
import { filledCells, hasCode, requireSearchable, scanning, type ScannedRow } from './rows.ts';
import { symbolsOf, type CodeKind, type Found } from './scan.ts';
import { sectionsOf } from './sections.ts';

const COLUMNS_SHOWN = 12;
/** In a chat, a code to start from is the trainer's. Elsewhere the line has to show that it is. */
const HANDS_OUT = /code=|--resume|\b(?:start|begin)/i;
const [QUOTE, APOSTROPHE] = [0x22, 0x27];

/** The sheets of a file. A chat is let through with quotes that would spoil a table. */
export async function openSheets(
  name: string,
  bytes: Uint8Array,
  kind: CodeKind,
  signal?: AbortSignal,
): Promise<Table[]> {
  try {
    return await readSheets(name, bytes, signal);
  } catch (error) {
    const isQuote = error instanceof RaadlabError && error.code === 'unclosed-quote';
    if (!isQuote || bytes.length > 2 * LIMITS.codeCharacters.max) throw error;
    const sheets = await readSheets(
      name,
      bytes.map((byte) => (byte === QUOTE ? APOSTROPHE : byte)),
      signal,
    );
    if (finish(readingCodes(sheets, kind)).some(({ form }) => form === 'chat')) return sheets;
    throw error;
  }
}

/** A reading for each sheet that has codes. */
export function* readingCodes(
  sheets: readonly Table[],
  kind: CodeKind,
  choice: ColumnChoice = {},
): Work<Reading[]> {
  requireSearchable(sheets);
  const scanned = yield* stretch(inTurn(sheets.map((sheet) => scanning(sheet, kind))), 0, 0.5);
  const isAnyFound = scanned.some((rows) => rows.some(hasCode));
  const readings: Reading[] = [];
  for (const [at, rows] of scanned.entries()) {
    if (isAnyFound && !rows.some(hasCode)) continue;
    const reading = yield* stretch(readingRows(rows, kind, choice), 0.5, 1);
    const entries = choice.nameColumns?.length ? reading.entries : withMakers(reading, rows, kind);
    const taken = new Set(entries.map(({ row }) => row));
    const handOutRows = rows
      .filter((row) => !taken.has(row.number) && row.codes.some((code) => isHandOut(code, kind)))
      .map(({ number }) => number);
    if (entries.length > 0)
      readings.push({ ...reading, entries, handOutRows, sheet: sheets[at]?.sheet });
    requireFewCodes(readings.reduce((sum, { entries }) => sum + entries.length, 0));
  }
  requireChosenColumns(choice, readings);
  return readings;
}

function isHandOut({ code, isSound }: Found, kind: CodeKind): boolean {
  return isSound && kind.isHandOut(symbolsOf(code));
}

function withoutHandOuts(row: ScannedRow, kind: CodeKind): ScannedRow {
  const codes = row.codes.filter((code) => !isHandOut(code, kind));
  return codes.length < row.codes.length ? { ...row, codes } : row;
}

function* readingRows(
  rows: readonly ScannedRow[],
  kind: CodeKind,
  choice: ColumnChoice,
): Work<Reading> {
  const chat = yield* entriesInChat(rows.map((row) => withoutHandOuts(row, kind)));
  if (chat) return withoutColumns('chat', chat);

  const worked = rows.map((row) => (HANDS_OUT.test(row.text) ? withoutHandOuts(row, kind) : row));
  const asLines = (): Entry[] => entriesOnLines(worked.map((line) => withStump(line, kind)));
  const coded = worked.filter(hasCode);
  const mostly = (holds: (row: ScannedRow) => boolean): boolean =>
    2 * coded.filter(holds).length > coded.length;
  const isWide = mostly((row) => filledCells(row) > 1);
  const isApart = mostly(({ cells, codesIn }) =>
    [...codesIn].some(([column, [found]]) => found?.code === cells[column]),
  );
  if (coded.length > 0 && !isWide && !isApart) return withoutColumns('lines', asLines());

  // In a table, only a line of its own can be the trainer's. Any other row is someone's answer.
  const sections = sectionsOf(rows.filter((row, at) => row === worked[at] || filledCells(row) > 1));
  const isHeaded = sections.some((section) => section.isHeaded);
  const isChosen = Boolean(choice.nameColumns?.length) || Boolean(choice.codeColumns?.length);
  if (isWide && (isHeaded || isApart || isChosen))
    return yield* readSections(sections, kind, choice);
  // A heading above bare codes may as well be a title above names and codes on lines of their own.
  const entries = asLines();
  return isHeaded && !entries.some(({ name }) => name)
    ? yield* readSections(sections, kind, choice)
    : withoutColumns('lines', entries);
}

function withoutColumns(form: Reading['form'], entries: readonly Entry[]): Reading {
  return { form, entries, columns: [], nameColumns: [], codeColumns: [] };
}

function requireChosenColumns(
  { nameColumns = [], codeColumns = [] }: ColumnChoice,
  readings: readonly Reading[],
): void {
  const columns = readings.flatMap((reading) => reading.columns);
  const text = [...nameColumns, ...codeColumns].find(
    (typed) => columnsCalled(typed, columns).length === 0,
  );
  if (text === undefined || columns.length === 0) return;
  const names = columns.map(describeColumn);
  const choices = names.length > COLUMNS_SHOWN ? [...names.slice(0, COLUMNS_SHOWN), '…'] : names;
  throw new RaadlabError('no-such-code-column', { text, choices });
}
