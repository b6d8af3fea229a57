// Our own table of grades, back from a spreadsheet. Most of its scores are ours, and it may have been
// written before the points or someone's work changed. Only what the teacher typed is a decision.

import type { Row } from '../../formats/table.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { groupBy, highest } from '../intake/collections.ts';
import { markOf, scoreNow, toHundredths, totalOf } from '../mark.ts';
import { standingOf } from '../reports/grades.ts';
import type { Graded, Results, WeighedPart } from '../results.ts';
import { gradingText } from '../words.ts';

export interface StudentRow {
  readonly row: Row;
  readonly graded: Graded;
}

/** A number is a score that the teacher typed. `outdated` is ours, from before a change. */
export type Edit = number | 'untouched' | 'back-to-computed' | 'outdated';

export interface EditedGrades {
  /** What the assignment was worth when the table was written. */
  readonly outOf: number;
  readonly editIn: (one: StudentRow, score: number) => Edit;
}

type Heading = keyof typeof gradingText.en.columns;

/** Null for any other table. `before` are the parts as they were until a moment ago. */
export function asEditedGrades(
  { parts }: Results,
  before: readonly WeighedPart[],
  head: Row,
  rows: readonly StudentRow[],
): EditedGrades | null {
  const partColumns = parts.map(({ label }) => head.cells.lastIndexOf(label));
  if (partColumns.includes(-1)) return null;
  const earnedIn = ({ cells }: Row): number[] => partColumns.map((at) => numberIn(cells[at]));
  const cellIn = ({ cells }: Row, heading: Heading): string | undefined => {
    const spellings = LANGUAGES.map((language) => gradingText[language].columns[heading]);
    const at = head.cells.findIndex((cell) => spellings.includes(cell));
    return at < 0 ? undefined : (cells[at] ?? '');
  };

  const written = parts.map((part, index) => {
    const inFull = rows
      .filter(({ graded }) => graded.verdict.kind === 'judged')
      .filter(({ graded }) => !markOf(graded, parts).parts[index]?.isFailed)
      .map(({ row }) => earnedIn(row)[index] ?? NaN);
    const known = [part.points, before[index]?.points, part.usualPoints];
    return { ...part, points: worthAmong(inFull, known) ?? part.points };
  });

  const isOfOtherWork = ({ row, graded }: StudentRow): boolean =>
    LANGUAGES.every((language) => {
      const { status, faults } = standingOf(graded, parts, language);
      const [statusCell = status, faultsCell] = [cellIn(row, 'status'), cellIn(row, 'faults')];
      // A teacher who forgives a fault may well empty its cell.
      return statusCell !== status || (faultsCell && faultsCell !== faults);
    });

  const editIn = (one: StudentRow, score: number): Edit => {
    const { row, graded } = one;
    const mark = markOf(graded, written);
    const isOwn = typeof graded.adjustment?.score === 'number';
    const sum = toHundredths(earnedIn(row).reduce((all, earned) => all + earned, 0));
    if (score === mark.score) {
      const isPartEdited = !isOwn && !Number.isNaN(sum) && sum !== score && !isOfOtherWork(one);
      return isPartEdited ? sum : 'untouched';
    }
    const { change } = graded;
    const former = change?.kind === 'changed' ? scoreNow(change.before, written) : null;
    if (isOfOtherWork(one) && [sum, former].includes(score)) return 'outdated';
    if (score !== mark.computedScore) return score;
    // That column comes with the first decision, so a table without it is older than this own mark.
    return cellIn(row, 'computed') === undefined ? 'outdated' : 'back-to-computed';
  };
  return totalOf(written) > 0 ? { outOf: totalOf(written), editIn } : null;
}

/** What most students with a right part got for it. One odd figure is an edit, and not a worth. */
function worthAmong(
  earned: readonly number[],
  known: readonly (number | null | undefined)[],
): number | undefined {
  const votes = [...groupBy(earned, (points) => points)].filter(
    ([points, all]) => points >= 0 && (all.length > 1 || known.includes(points)),
  );
  return highest(votes, ([points, all]) => [all.length, Number(points === known[0])])?.[0];
}

export function numberIn(cell = ''): number {
  return /^\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}
