// The columns of a table of picks, and the names that users and messages have for them.

import { RaadlabError } from '../../errors/error.ts';
import { isNumeric } from '../../formats/numbers-in.ts';
import { columnsOf } from '../../formats/table.ts';
import { roleOf, type Role } from './pick-headings.ts';
import { shortened, type PickSheet } from './pick-sheet.ts';

/** A column is named by its heading, its number from 1, or its letter. */
export interface ColumnChoice {
  /** The picks. With `all`, every number in the table is one. */
  readonly column?: string | number | undefined;
  /** How often each was picked. With `none`, once. */
  readonly countColumn?: string | number | undefined;
}

export interface PickColumn {
  /** From 1. */
  readonly number: number;
  readonly heading: string | null;
}

export interface Column extends PickColumn {
  readonly role: Role;
  readonly holds: 'numbers' | 'words' | 'nothing';
}

export const ALL = /^(all|alle|alles)$/i;
export const NONE = /^(none|geen)$/i;
const MOST_NAMED = 12;

export const nameOf = ({ number, heading }: PickColumn): string =>
  heading === null ? String(number) : shortened(heading);

/** Whether the choice only makes sense for a table of several columns. */
export function asksForColumns({ column = 1, countColumn = 'none' }: ColumnChoice): boolean {
  const text = String(column).trim();
  return !NONE.test(String(countColumn)) || ALL.test(text) || /^([2-9]|\d\d+|[B-Z])$/.test(text);
}

/** The columns that hold anything below the header, or whose heading promises picks. */
export function columnsIn({ header, body }: PickSheet): Column[] {
  const holdings = columnsOf(body).map((): Column['holds'] | undefined => undefined);
  for (const { cells } of body) {
    cells.forEach((cell, at) => {
      if (cell && holdings[at] !== 'numbers') holdings[at] = isNumeric(cell) ? 'numbers' : 'words';
    });
  }
  return holdings.flatMap((holds, at) => {
    const heading = header[at] || null;
    // R and pandas leave the heading of their row numbers empty.
    const role = at === 0 && header[0] === '' ? 'index' : roleOf(heading ?? '');
    return holds || role === 'picks'
      ? { number: at + 1, heading, role, holds: holds ?? 'nothing' }
      : [];
  });
}

/** The column that a user names, or the `meaning` of a `keyword` that they typed instead. */
export function named(
  columns: readonly Column[],
  choice: string | number | undefined,
  keyword: RegExp,
  meaning: readonly Column[],
): readonly Column[] | undefined {
  if (choice === undefined) return undefined;
  const text = String(choice).trim().normalize();
  const headed = columns.filter(({ heading }) => heading?.toLowerCase() === text.toLowerCase());
  const place = /^[a-z]$/i.test(text) ? parseInt(text, 36) - 9 : Number(text);
  const placed = columns.filter(({ number }) => number === place);
  const found = headed.length > 0 && !/^\d+$/.test(text) ? headed : placed;
  if (found.length === 1) return found;
  if (keyword.test(text)) return meaning;
  throw new RaadlabError('no-such-pick-column', { text, columns: listed(columns) });
}

export function listed(columns: readonly Column[]): string[] {
  const names = columns
    .slice(0, MOST_NAMED)
    .map((column) => (column.heading ? `${column.number} ("${nameOf(column)}")` : nameOf(column)));
  return columns.length > MOST_NAMED ? [...names, '…'] : names;
}
