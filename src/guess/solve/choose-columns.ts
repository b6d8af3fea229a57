// Which column has the picks, and which their counts: as the user says, or as the headings do.

import { RaadlabError } from '../../errors/error.ts';
import { isNumeric } from '../../formats/numbers-in.ts';
import { includes, type Range } from '../rules.ts';
import {
  ALL,
  listed,
  named,
  nameOf,
  NONE,
  type Column,
  type ColumnChoice,
} from './pick-columns.ts';
import type { Role } from './pick-headings.ts';
import { shortened, type PickSheet } from './pick-sheet.ts';

export interface ChosenColumns {
  readonly picks: readonly Column[];
  readonly counts: Column | undefined;
}

/** The roles that picks may have, the likeliest first. */
const PICK_ROLES: readonly Role[] = ['picks', 'number', 'unknown', 'trait'];

export function chooseColumns(
  sheet: PickSheet,
  columns: readonly Column[],
  range: Range,
  choice: ColumnChoice,
): ChosenColumns {
  const numeric = columns.filter(({ holds }) => holds === 'numbers');
  const picks = named(columns, choice.column, ALL, numeric);
  const counts = named(columns, choice.countColumn, NONE, []);
  if (counts?.some((column) => picks?.includes(column)))
    throw new RaadlabError('same-pick-column', {});
  if (picks && picks.length > 1) return { picks, counts: undefined };

  const isBarePair = sheet.header.length === 0 && columns.length === 2 && numeric.length === 2;
  if (isBarePair && !picks && !counts) return numberAndCount(sheet, numeric, range);

  const free = columns.filter((column) => column !== counts?.[0]);
  const pick = picks?.[0] ?? pickColumn(sheet, free);
  const others = numeric.filter((column) => column !== pick);
  // Who names the picks has looked at the table, so only a plain heading adds counts to them.
  const mayAsk = !picks && columns.length === numeric.length;
  return { picks: [pick], counts: counts ? counts[0] : countColumn(sheet, pick, others, mayAsk) };
}

function numberAndCount(sheet: PickSheet, columns: readonly Column[], range: Range): ChosenColumns {
  const [first, counts] = columns;
  const mayBeIndex = sheet.mayBeShifted || !includes(range, Number(sheet.body[0]?.cells[0]));
  if (!first || (mayBeIndex && sheet.body.length > 1 && countsUp(sheet, first)))
    throw unclear(sheet, columns);
  const repeat = firstRepeat(sheet, first);
  if (repeat) throw new RaadlabError('repeated-pick', repeat);
  return { picks: [first], counts };
}

function pickColumn(sheet: PickSheet, columns: readonly Column[]): Column {
  const numeric = columns.filter(({ holds }) => holds === 'numbers');
  const [only] = numeric;
  if (only && columns.length === 1 && only.role !== 'index') return only;

  // Beside names, 1, 2, 3 is a place in the class list.
  const hasNames = numeric.length < columns.length && numeric.length > 1;
  const candidates = numeric.filter(
    (column) => column.role === 'picks' || !(hasNames && countsUp(sheet, column)),
  );
  const role = PICK_ROLES.find((each) => candidates.some((column) => column.role === each));
  // A tally from pandas has its numbers where the row numbers would be.
  const isTally = !role && numeric.some((column) => column.role === 'counts');
  const [best, rival] = candidates.filter((column) =>
    isTally ? column.heading === null : column.role === role,
  );
  if (!best || rival) throw unclear(sheet, numeric);

  const others = columns.filter((column) => column !== best);
  const mayBeIndex = others.some(({ role: each }) => each === 'unknown' || isTally);
  const isInDoubt =
    (sheet.mayBeShifted && best.number === 1 && countsUp(sheet, best)) ||
    (role !== 'picks' && others.some((column) => column.role === 'picks')) ||
    (role !== 'picks' && !hasNames && numeric.length > 1 && mayBeIndex && countsUp(sheet, best));
  if (isInDoubt) throw unclear(sheet, numeric);
  return best;
}

function countColumn(
  sheet: PickSheet,
  pick: Column,
  others: readonly Column[],
  mayAsk: boolean,
): Column | undefined {
  const [counts, rival] = others.filter(({ role }) => role === 'counts');
  if (counts && !rival) return counts;
  // Where a number comes twice the rows are people, and not a tally.
  const doubtful = others.find(
    (column) =>
      column.role === 'amount' || (mayAsk && column.role === 'unknown' && !countsUp(sheet, column)),
  );
  const column = counts ?? (doubtful && !firstRepeat(sheet, pick) ? doubtful : undefined);
  if (!column) return undefined;
  throw new RaadlabError('ambiguous-counts', { row: firstRow(sheet), column: nameOf(column) });
}

function countsUp({ body }: PickSheet, { number }: Column): boolean {
  const first = body[0]?.cells[number - 1] === '0' ? 0 : 1;
  return body.every(({ cells }, index) => cells[number - 1] === String(first + index));
}

function firstRepeat(
  { body }: PickSheet,
  { number }: Column,
): { row: number; text: string } | undefined {
  const seen = new Set<string>();
  for (const row of body) {
    const text = row.cells[number - 1] ?? '';
    if (seen.has(text) && isNumeric(text)) return { row: row.number, text: shortened(text) };
    seen.add(text);
  }
  return undefined;
}

const firstRow = ({ body }: PickSheet): number => body[0]?.number ?? 1;

function unclear(sheet: PickSheet, columns: readonly Column[]): RaadlabError {
  return new RaadlabError('ambiguous-columns', { row: firstRow(sheet), columns: listed(columns) });
}
