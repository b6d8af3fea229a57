import { RaadlabError } from '../../errors/error.ts';
import type { InRow } from '../../errors/topics/marks.ts';
import type { Row, Table } from '../../formats/table.ts';
import { firstFit } from '../intake/collections.ts';
import { plain } from '../intake/names.ts';
import { toHundredths, totalOf } from '../mark.ts';
import { withStudent, type Graded, type Results } from '../results.ts';
import { parsePoints } from './points.ts';

const HEADINGS = {
  student: ['student', 'leerling'],
  score: ['score', 'punten', 'points'],
  comment: [
    'comment',
    'opmerking',
    'comments',
    'opmerkingen',
    'commentaar',
    'toelichting',
    'feedback',
  ],
};
const NONE = '-';

type Columns = Record<keyof typeof HEADINGS, number>;

/** Gives a student a mark of the teacher's own, a comment, or both. With neither, it takes them away. */
export function withAdjustment(
  results: Results,
  student: string,
  score: number | null,
  comment: string,
): Results {
  const adjustment =
    score === null && !comment.trim() ? null : { score, outOf: totalOf(results.parts), comment };
  return withStudent(results, student, (one) => ({ ...one, adjustment }));
}

/** Leaves an own mark as it is, and with it the points that it was given out of. */
export function withComment(results: Results, student: string, comment: string): Results {
  const { adjustment } = results.submissions.find((one) => one.student === student) ?? {};
  return typeof adjustment?.score === 'number'
    ? withStudent(results, student, (one) => ({ ...one, adjustment: { ...adjustment, comment } }))
    : withAdjustment(results, student, null, comment);
}

/**
 * Applies a table of students, scores and comments. An empty cell leaves things as they were, and a
 * dash takes away. `name` is what an error calls the table.
 */
export function withAdjustments(results: Results, name: string, table: Table): Results {
  const head = table.rows.find((row) => {
    const { student, score, comment } = columnsIn(row);
    return student >= 0 && Math.max(score, comment) >= 0;
  });
  if (!head) throw new RaadlabError('no-adjustments', { name });
  const columns = columnsIn(head);
  const rows = table.rows.slice(table.rows.indexOf(head) + 1);
  if (columns.score < 0) requireNoMarks(name, head, rows, columns);
  const partColumns = results.parts.map(({ label }) => head.cells.indexOf(label));
  const seen = new Set<string>();

  return rows.reduce((adjusted, row) => {
    const cell = (column: keyof Columns): string => row.cells[columns[column]] ?? '';
    const at = { name, row: row.number };
    requireUnsplit(row, head, columns, table, at);
    const { student, adjustment } = studentNamed(results, cell('student'), at);
    if (seen.has(student)) throw new RaadlabError('given-twice', { name, text: student });
    seen.add(student);

    const comment = cell('comment') === NONE ? '' : cell('comment') || (adjustment?.comment ?? '');
    if (!cell('score')) return withComment(adjusted, student, comment);
    const isOwn = cell('score') !== NONE && !isSumOfParts(row, columns.score, partColumns);
    const score = isOwn
      ? parsePoints(`${name}, ${student}`, cell('score'), totalOf(results.parts))
      : null;
    return withAdjustment(adjusted, student, score, comment);
  }, results);
}

/** Marks under a heading that we do not know must not be passed over in silence. */
function requireNoMarks(name: string, head: Row, rows: readonly Row[], columns: Columns): void {
  const heading = head.cells.find(
    (text, column) =>
      !Object.values(columns).includes(column) &&
      text.toLowerCase() !== 'id' &&
      rows.some(({ cells }) => /^\d+([.,]\d+)?$/.test(cells[column] ?? '')),
  );
  if (heading !== undefined) throw new RaadlabError('unknown-marks', { name, heading });
}

/** In our own table of grades, the scores that the teacher left alone are not their own marks. */
function isSumOfParts({ cells }: Row, score: number, parts: readonly number[]): boolean {
  const numberAt = (column: number): number => parseFloat(cells[column]?.replace(',', '.') ?? '');
  return toHundredths(parts.reduce((sum, part) => sum + numberAt(part), 0)) === numberAt(score);
}

function columnsIn({ cells }: Row): Columns {
  const find = (words: readonly string[]): number =>
    cells.findIndex((cell) => words.includes(cell.toLowerCase()));
  return {
    student: find(HEADINGS.student),
    score: find(HEADINGS.score),
    comment: find(HEADINGS.comment),
  };
}

/** Between commas, an unquoted 7,5 or a comment with a comma falls apart into two cells. */
function requireUnsplit(
  { cells }: Row,
  head: Row,
  { score, comment }: Columns,
  { delimiter }: Table,
  at: InRow,
): void {
  const isSplitScore =
    delimiter === ',' &&
    comment === score + 1 &&
    [score, comment].every((column) => /^\d+$/.test(cells[column] ?? ''));
  if (isSplitScore || cells.slice(head.cells.length).some(Boolean))
    throw new RaadlabError('split-cell', at);
}

function studentNamed({ submissions }: Results, typed: string, at: InRow): Graded {
  // The quote is the one that kept a spreadsheet from running the name as a formula.
  const text = typed.replace(/^'(?=[=+\-@])/, '');
  const isLike = (name: string): boolean => plain(text) !== '' && plain(name) === plain(text);
  const [found, ...others] = firstFit(
    submissions,
    ({ student }) => student === text,
    ({ student }) => isLike(student) || isLike(student.replace(/ \([^(]*\)$/, '')),
    ({ id }) => id === text,
  );
  if (!found) throw new RaadlabError('unknown-student', { ...at, text });
  if (others.length === 0) return found;
  throw new RaadlabError('ambiguous-student', {
    ...at,
    text,
    students: [found, ...others].map(({ student }) => student),
  });
}
