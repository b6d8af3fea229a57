// Takes one row from each table, so that all agree on the slots that they share.

import { groupBy } from '../../../grading/intake/collections.ts';
import type { Row, Steps } from './kinds.ts';
import type { Choice } from './reading.ts';

export interface Table {
  readonly slots: readonly string[];
  readonly rows: readonly Row[];
}

export type Choices = ReadonlyMap<string, Choice>;

/** One solution for each way in which the screens can read. Rows that come first are tried first. */
export function* solutionsOf(start: readonly Table[], steps: Steps): Generator<Choices> {
  const tables = narrowed(start, steps);
  if (!tables) return;
  const at = tables.findIndex(({ rows }) => rows.some(({ effect }) => effect !== rows[0]?.effect));
  const open = tables[at];
  if (!open) {
    const one = anyOf(tables, steps);
    if (one) yield one;
    return;
  }
  for (const rows of groupBy(open.rows, ({ effect }) => effect).values())
    yield* solutionsOf(tables.with(at, { ...open, rows }), steps);
}

function anyOf(tables: readonly Table[], steps: Steps): Choices | undefined {
  const at = tables.findIndex(({ rows }) => rows.length > 1);
  const open = tables[at];
  if (!open)
    return new Map(
      tables.flatMap(({ slots, rows }) =>
        slots.map((slot, one) => [slot, rows[0]?.choices[one] ?? 'dropped'] as const),
      ),
    );
  for (const row of open.rows) {
    const rest = narrowed(tables.with(at, { ...open, rows: [row] }), steps);
    const found = rest && anyOf(rest, steps);
    if (found) return found;
  }
  return undefined;
}

/** Without the rows that choose what another table cannot. Undefined if that leaves one empty. */
function narrowed(tables: readonly Table[], steps: Steps): readonly Table[] | undefined {
  if (tables.some(({ rows }) => rows.length === 0)) return undefined;
  const possible = new Map<string, Choice[]>();
  for (const { slots, rows } of tables) {
    steps.spend(slots.length * rows.length);
    slots.forEach((slot, at) => {
      const here = [...new Set(rows.map(({ choices }) => choices[at] ?? 'dropped'))];
      possible.set(slot, possible.get(slot)?.filter((one) => here.includes(one)) ?? here);
    });
  }
  const fewer = tables.map(({ slots, rows }) => ({
    slots,
    rows: rows.filter(({ choices }) =>
      choices.every((choice, at) => possible.get(slots[at] ?? '')?.includes(choice)),
    ),
  }));
  const isSame = fewer.every(({ rows }, at) => rows.length === tables[at]?.rows.length);
  return isSame ? tables : narrowed(fewer, steps);
}

/** A table that holds earlier choices in place. */
export function fixing(choices: Choices): Table {
  return { slots: [...choices.keys()], rows: [{ choices: [...choices.values()], effect: '' }] };
}
