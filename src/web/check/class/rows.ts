// Which students the table shows, and in what order.

import { signal } from '@preact/signals';
import { plain } from '../../../grading/intake/names.ts';
import { markOf, type Mark } from '../../../grading/mark.ts';
import { CONCERNS, concernsIn, type Concern } from '../../../grading/reports/attention.ts';
import type { Graded, Results } from '../../../grading/results.ts';
import { hrefOf, route } from '../../state/route.ts';

export interface StudentRow {
  /** Its place in the results. */
  readonly number: number;
  readonly graded: Graded;
  readonly mark: Mark;
  readonly concerns: readonly Concern[];
}

/** A part goes by its index. */
export type Column = 'student' | 'mark' | 'concern' | number;

export const sorting = signal<{ column: Column; isReversed: boolean }>({
  column: 'concern',
  isReversed: false,
});
export const search = signal('');
export const filter = signal('');
/** The rows as the table last had them. A new mark must not change who is next. */
export const lastShown = { keys: [] as readonly string[] };

export function rowsOf(results: Results): StudentRow[] {
  const concernsOf = concernsIn(results);
  return results.submissions.map((graded, index) => ({
    number: index,
    graded,
    mark: markOf(graded, results),
    concerns: concernsOf(graded),
  }));
}

/** `chosen` are those whom the filter lets through, if there is one. */
export function shownOf(
  rows: readonly StudentRow[],
  chosen: readonly Graded[] | undefined,
): StudentRow[] {
  const { column, isReversed } = sorting.value;
  const [wanted, letThrough] = [plain(search.value), chosen && new Set(chosen)];
  return rows
    .filter(
      ({ graded }) =>
        (letThrough?.has(graded) ?? true) &&
        plain(`${graded.student}${graded.id ?? ''}`).includes(wanted),
    )
    .sort((a, b) => (keyOf(a, column) - keyOf(b, column)) * (isReversed ? -1 : 1));
}

function keyOf({ number, mark, concerns: [first] }: StudentRow, column: Column): number {
  // The intake has put the names in order.
  if (column === 'student') return number;
  if (column === 'concern') return first ? CONCERNS.indexOf(first) : CONCERNS.length;
  return (column === 'mark' ? mark.score : mark.parts[column]?.earned) ?? -1;
}

/** The address of the student with this key, or with null that of the table. */
export function hrefOfStudent(student: string | null): string {
  return hrefOf('check', { ...Object.fromEntries(route.value.params), student });
}
