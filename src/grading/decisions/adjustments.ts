import { RaadlabError } from '../../errors/error.ts';
import type { InRow } from '../../errors/topics/marks.ts';
import type { Row, Table } from '../../formats/table.ts';
import { firstFit } from '../intake/collections.ts';
import { plain } from '../intake/names.ts';
import { totalOf } from '../mark.ts';
import { withStudent, type Graded, type Results } from '../results.ts';
import { asEditedGrades, numberIn, type StudentRow } from './edited-grades.ts';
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
  outOf = totalOf(results.parts),
): Results {
  const adjustment = score === null && !comment.trim() ? null : { score, outOf, comment };
  return withStudent(results, student, (one) => ({ ...one, adjustment }));
}

/** Leaves an own mark as it is, and with it the points that it was given out of. */
export function withComment(results: Results, student: string, comment: string): Results {
  const { adjustment } = results.submissions.find((one) => one.student === student) ?? {};
  return withAdjustment(results, student, adjustment?.score ?? null, comment, adjustment?.outOf);
}

export interface Adjusted {
  readonly results: Results;
  /** Students whose score in the table is one of ours from before a change, and is not taken. */
  readonly outdated: readonly string[];
}

/**
 * Applies a table of students, scores and comments. An empty cell leaves things as they were, and a
 * dash takes away. `name` is what an error calls the table, and `before` are the parts as they were
 * if the points have only just changed.
 */
export function applyAdjustments(
  start: Results,
  name: string,
  table: Table,
  before = start.parts,
): Adjusted {
  const { head, columns, rows } = rowsIn(start, name, table);
  const grades = asEditedGrades(start, before, head, rows);
  const worth = totalOf(start.parts);
  const outOf = grades?.outOf ?? worth;
  const outdated: string[] = [];

  const results = rows.reduce((adjusted, one) => {
    const { student, adjustment } = one.graded;
    const cell = (column: keyof Columns): string => unquoted(one.row.cells[columns[column]] ?? '');
    const comment = cell('comment') === NONE ? '' : cell('comment') || (adjustment?.comment ?? '');
    const typed = cell('score');
    const edit = grades && numberIn(typed) >= 0 ? grades.editIn(one, numberIn(typed)) : typed;
    if (edit === 'outdated') outdated.push(student);
    if (!typed || edit === 'untouched' || edit === 'outdated')
      return withComment(adjusted, student, comment);
    if (typed === NONE || edit === 'back-to-computed')
      return withAdjustment(adjusted, student, null, comment);
    const score = parsePoints(`${name}, ${student}`, String(edit), Math.max(worth, outOf));
    return withAdjustment(adjusted, student, score, comment, score > outOf ? worth : outOf);
  }, start);
  return { results, outdated };
}

function rowsIn(
  results: Results,
  name: string,
  table: Table,
): { head: Row; columns: Columns; rows: StudentRow[] } {
  const head = table.rows.find((row) => {
    const { student, score, comment } = columnsIn(row);
    return student >= 0 && Math.max(score, comment) >= 0;
  });
  if (!head) throw new RaadlabError('no-adjustments', { name });
  const columns = columnsIn(head);
  const body = table.rows.slice(table.rows.indexOf(head) + 1);
  if (columns.score < 0) requireNoMarks(name, head, body, columns);
  const seen = new Set<Graded>();
  const rows = body.map((row) => {
    const at = { name, row: row.number };
    requireUnsplit(row, head, columns, table, at);
    const graded = studentNamed(results, unquoted(row.cells[columns.student] ?? ''), at);
    if (seen.has(graded)) throw new RaadlabError('given-twice', { name, text: graded.student });
    seen.add(graded);
    return { row, graded };
  });
  return { head, columns, rows };
}

/** Without the quote that kept a spreadsheet from running the text as a formula. */
function unquoted(cell: string): string {
  return cell.replace(/^'(?=[=+\-@])/, '');
}

/** Marks under a heading that we do not know must not be passed over in silence. */
function requireNoMarks(name: string, head: Row, rows: readonly Row[], columns: Columns): void {
  const heading = head.cells.find(
    (text, column) =>
      !Object.values(columns).includes(column) &&
      text.toLowerCase() !== 'id' &&
      rows.some(({ cells }) => numberIn(cells[column]) >= 0),
  );
  if (heading !== undefined) throw new RaadlabError('unknown-marks', { name, heading });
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

function studentNamed({ submissions }: Results, text: string, at: InRow): Graded {
  const isLike = (name: string): boolean => plain(text) !== '' && plain(name) === plain(text);
  const [found, ...others] = firstFit(
    submissions,
    ({ student, alias }) => student === text || alias === text,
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
