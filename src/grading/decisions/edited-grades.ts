// Our own table of grades, back from a spreadsheet. Most of its figures are ours, and it may have been
// written before the points, the credit or someone's work changed.

import type { Row } from '../../formats/table.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { groupBy, highest } from '../intake/collections.ts';
import { markOf } from '../mark.ts';
import { standingOf } from '../reports/grades.ts';
import { faultTitles } from '../reports/overview.ts';
import type { Graded, Results, WeighedPart } from '../results.ts';
import { toHundredths, totalOf, type Scheme } from '../scheme.ts';
import { gradingText } from '../words.ts';

export interface StudentRow {
  readonly row: Row;
  readonly graded: Graded;
  /** The cell for each part, empty where the table has no such column. */
  readonly parts: readonly string[];
}

/** What a table knew when it was written. */
export interface Writing {
  readonly scheme: Scheme;
  /** False for a table from before the first decision. */
  readonly knowsOwnMarks: boolean;
  readonly isOfOtherWork: (one: StudentRow) => boolean;
  /** What it took off the sum of a student's parts. */
  readonly deductionIn: (one: StudentRow) => number;
}

type Heading = keyof typeof gradingText.en.columns;

/** A table of the teacher's own making is of today. `before` are the parts until a moment ago. */
export function writingOf(
  results: Results,
  before: readonly WeighedPart[],
  head: Row,
  rows: readonly StudentRow[],
): Writing {
  const columnOf = (heading: Heading): number => {
    const spellings = LANGUAGES.map((language) => gradingText[language].columns[heading]);
    return head.cells.findIndex((cell) => spellings.includes(cell));
  };
  const deductionIn = ({ row }: StudentRow): number =>
    numberIn(row.cells[columnOf('deduction')]) || 0;
  const hasParts = results.parts.every(({ label }) => head.cells.includes(label));
  if (columnOf('status') < 0 || !hasParts)
    return { scheme: results, knowsOwnMarks: true, isOfOtherWork: () => false, deductionIn };

  const credit = columnOf('checks') < 0 ? 'parts' : 'checks';
  const agreement = (scheme: Scheme): number[] => [
    rows.flatMap(({ graded, parts }) =>
      markOf(graded, scheme).parts.filter(({ earned }, at) => earned === numberIn(parts[at])),
    ).length,
  ];
  const known = [results.parts, before].map((parts): Scheme => ({ parts, credit }));
  const nearest = highest(known, agreement) ?? results;
  const parts = withWorthsIn(rows, nearest);
  const titles = [
    ...new Set(LANGUAGES.flatMap((one) => rows.flatMap(({ graded }) => faultTitles(graded, one)))),
  ];
  return {
    scheme: totalOf(parts) > 0 ? { parts, credit } : nearest,
    deductionIn,
    knowsOwnMarks: columnOf('computed') >= 0,
    isOfOtherWork: ({ row: { cells }, graded }) =>
      LANGUAGES.every((language) => {
        const { status, faults } = standingOf(graded, results, language);
        // A teacher may empty that cell, or write a remark of their own in it.
        const written = cells[columnOf('faults')] ?? '';
        const mayBeOurs =
          graded.change?.kind === 'changed' ||
          graded.revision !== null ||
          titles.some((one) => written.includes(one) && !faults.includes(one));
        return (
          cells[columnOf('status')] !== status ||
          (written !== '' && written !== faults && mayBeOurs)
        );
      }),
  };
}

/** Of the worths that a part has had, the one that most students got who have it right. */
function withWorthsIn(rows: readonly StudentRow[], scheme: Scheme): WeighedPart[] {
  const marks = rows.map(({ graded }) => markOf(graded, scheme));
  return scheme.parts.map((part: WeighedPart, at) => {
    const inFull = rows.filter((_, row) => {
      const marked = marks[row]?.parts[at];
      return marked?.isOwn === false && marked.checks.every(({ isRight }) => isRight);
    });
    const now = toHundredths(part.points);
    // Nobody can be given more than a part is worth, so a higher figure is no edit either.
    const votes = [...groupBy(inFull, ({ parts }) => numberIn(parts[at]))].filter(
      ([points, all]) =>
        [now, part.usual?.points, ...(part.former ?? [])].includes(points) ||
        (points > now && all.length > 1),
    );
    const [points = now] = highest(votes, ([one, all]) => [all.length, Number(one === now)]) ?? [];
    return points === now ? part : { ...part, points };
  });
}

export function numberIn(cell = ''): number {
  return /^\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}
