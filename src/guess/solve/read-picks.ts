import { RaadlabError } from '../../errors/error.ts';
import { parseWhole } from '../../formats/numbers-in.ts';
import type { Row, Table } from '../../formats/table.ts';
import { LIMITS, type Limit } from '../../limits.ts';
import { finish, stretch, type Work } from '../../work.ts';
import type { Range } from '../rules.ts';
import { chooseColumns, type ChosenColumns } from './choose-columns.ts';
import { asksForColumns, columnsIn, type ColumnChoice, type PickColumn } from './pick-columns.ts';
import { refuseThousands } from './pick-lines.ts';
import { findingPicks, passOver, shortened, type PassedOver, type PickForm } from './pick-sheet.ts';
import type { Pick } from './solution.ts';

export type { ColumnChoice, PassedOver, PickColumn };

/** The picks in a table, and how they were read, so that a misreading shows. */
export interface PickReading {
  readonly picks: Pick[];
  /** The sum of their counts. */
  readonly total: number;
  readonly form: PickForm;
  readonly sheet: string | null;
  /** One column, unless all were asked for. */
  readonly columns: readonly PickColumn[];
  readonly countColumn: PickColumn | null;
  /** The other columns with numbers in them. */
  readonly unusedColumns: readonly PickColumn[];
  readonly passedOver: readonly PassedOver[];
}

const ROWS_PER_SLICE = 10_000;

/** The picks in a table that has one number a row, or a number and its count. */
export function picksOf(table: Table, range: Range, choice?: ColumnChoice): Pick[] {
  return readPicks(table, range, choice).picks;
}

export function readPicks(table: Table, range: Range, choice?: ColumnChoice): PickReading {
  return finish(readingPicks(table, range, choice));
}

/** `readPicks`, in slices. */
export function* readingPicks(
  table: Table,
  range: Range,
  choice: ColumnChoice = {},
): Work<PickReading> {
  const found = yield* stretch(findingPicks(table, range, asksForColumns(choice)), 0, 0.4);
  const isChosen = (choice.column ?? choice.countColumn) !== undefined;
  if (table.delimiter === ',' && found.header.length < 2 && !isChosen)
    refuseThousands(found.body, range);
  const columns = columnsIn(found);
  yield 0.5;
  const chosen = chooseColumns(found, columns, range, choice);
  const { picks, total, sums } = yield* stretch(counting(found.body, chosen, range), 0.6, 1);

  const used = new Set([...chosen.picks, chosen.counts]);
  const unused = columns.filter((column) => column.holds === 'numbers' && !used.has(column));
  return {
    picks,
    total,
    form: found.form,
    sheet: table.sheet ?? null,
    columns: chosen.picks.map(plain),
    countColumn: chosen.counts ? plain(chosen.counts) : null,
    unusedColumns: unused.map(plain),
    passedOver: [...found.passedOver, ...sums],
  };
}

/** The columns with numbers in them, for a user to choose from. */
export function pickColumnsOf(table: Table, range: Range): PickColumn[] {
  return columnsIn(finish(findingPicks(table, range, false)))
    .filter(({ holds }) => holds === 'numbers')
    .map(plain);
}

const plain = ({ number, heading }: PickColumn): PickColumn => ({ number, heading });

function* counting(
  body: readonly Row[],
  { picks: columns, counts }: ChosenColumns,
  { low, high }: Range,
): Work<{ picks: Pick[]; total: number; sums: PassedOver[] }> {
  const limit = { min: low, max: high };
  const isPickAt = new Set(columns.map(({ number }) => number - 1));
  const picks: Pick[] = [];
  const sums: PassedOver[] = [];
  let total = 0;
  const add = (row: Row, at: number): void => {
    const number = wholeAt(row, at, limit);
    const count = counts ? wholeAt(row, counts.number - 1, LIMITS.pickCount) : 1;
    picks.push({ number, count });
    total += count;
  };

  for (const [index, row] of body.entries()) {
    const isBareSum =
      counts && index === body.length - 1 && row.cells.join('') === row.cells[counts.number - 1];
    if (isBareSum && row.cells.join('') === String(total)) sums.push(passOver(row, 'total'));
    else if (columns.length === 1) for (const at of isPickAt) add(row, at);
    else row.cells.forEach((cell, at) => cell && isPickAt.has(at) && add(row, at));
    if (index % ROWS_PER_SLICE === 0) yield index / body.length;
  }
  return { picks, total, sums };
}

function wholeAt({ number, cells }: Row, at: number, limit: Limit): number {
  const [name, cell] = [{ row: number }, cells[at]];
  if (!cell) throw new RaadlabError('empty-cell', { name, column: at + 1 });
  return parseWhole(name, shortened(cell), limit);
}
