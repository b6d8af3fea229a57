import { RaadlabError } from '../../errors/error.ts';
import type { InRow } from '../../errors/topics/marks.ts';
import type { Row, Table } from '../../formats/table.ts';
import { firstFit } from '../intake/collections.ts';
import { plain } from '../intake/names.ts';
import type { Graded, Results } from '../results.ts';
import { totalOf } from '../scheme.ts';
import { numberIn, writingOf, type StudentRow } from './edited-grades.ts';
import { adjusted } from './own-marks.ts';
import { NONE, withRow } from './table-row.ts';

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

/** A column that the table lacks is -1. */
type Columns = Record<keyof typeof HEADINGS, number> & { readonly parts: readonly number[] };

export interface Adjusted {
  readonly results: Results;
  /** Students whose score in the table is one of ours from before a change, and is not taken. */
  readonly outdated: readonly string[];
}

/**
 * Applies a table of students with scores, points for parts, and comments. An empty cell leaves things
 * as they were, and a dash takes away. `name` is what an error calls the table, and `before` are the
 * parts as they were if the points have only just changed.
 */
export function applyAdjustments(
  results: Results,
  name: string,
  table: Table,
  before = results.parts,
): Adjusted {
  const { head, columns, rows } = rowsIn(results, name, table);
  const worth = totalOf(results.parts);
  const hasParts = columns.parts.some((column) => column >= 0);
  const reading = { name, writing: writingOf(results, before, head, rows), worth, hasParts };
  const outdated: string[] = [];
  const decided = new Map<Graded, Graded>();
  for (const one of rows) {
    const cell = (column: number): string => unquoted(one.row.cells[column] ?? '');
    const marked = withRow(one, cell(columns.score), reading);
    if (!marked) outdated.push(one.graded.student);
    const comment = cell(columns.comment);
    const change = comment ? { comment: comment === NONE ? '' : comment } : {};
    decided.set(one.graded, adjusted(marked ?? one.graded, change, worth));
  }
  const submissions = results.submissions.map((one) => decided.get(one) ?? one);
  return { results: { ...results, submissions }, outdated };
}

function rowsIn(
  results: Results,
  name: string,
  table: Table,
): { head: Row; columns: Columns; rows: StudentRow[] } {
  const head = table.rows.find((row) => {
    const { student, score, comment, parts } = columnsIn(row, results);
    return student >= 0 && Math.max(score, comment, ...parts) >= 0;
  });
  if (!head) throw new RaadlabError('no-adjustments', { name });
  const columns = columnsIn(head, results);
  const body = table.rows.slice(table.rows.indexOf(head) + 1);
  if (columns.score < 0) requireNoMarks(name, head, body, columns);
  const seen = new Set<Graded>();
  const rows = body.map((row) => {
    const at = { name, row: row.number };
    requireUnsplit(row, head, columns, table, at);
    const graded = studentNamed(results, unquoted(row.cells[columns.student] ?? ''), at);
    if (seen.has(graded)) throw new RaadlabError('given-twice', { name, text: graded.student });
    seen.add(graded);
    return { row, graded, parts: columns.parts.map((column) => unquoted(row.cells[column] ?? '')) };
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
      !Object.values(columns).flat().includes(column) &&
      text.toLowerCase() !== 'id' &&
      rows.some(({ cells }) => numberIn(cells[column]) >= 0),
  );
  if (heading !== undefined) throw new RaadlabError('unknown-marks', { name, heading });
}

function columnsIn({ cells }: Row, { parts }: Results): Columns {
  const headings = cells.map((cell) => cell.toLowerCase());
  const find = (words: readonly string[]): number =>
    headings.findIndex((one) => words.includes(one));
  const [student, score] = [find(HEADINGS.student), find(HEADINGS.score)];
  // A part may be called like one of our own columns. In the grades it stands after the score.
  const partColumns = parts.map(({ name, label }) => {
    const all = headings.flatMap((one, at) =>
      [name, label].some((text) => text.toLowerCase() === one) && ![student, score].includes(at)
        ? at
        : [],
    );
    return all.find((at) => at > score) ?? all[0] ?? -1;
  });
  const comment = headings.findIndex(
    (one, at) => HEADINGS.comment.includes(one) && !partColumns.includes(at),
  );
  return { student, score, comment, parts: partColumns };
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
