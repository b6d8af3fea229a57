import { RaadlabError } from '../../errors/error.ts';
import { firstFit } from '../intake/collections.ts';
import type { Graded } from '../results.ts';
import { columnOf, type Platform } from './platform.ts';

/** Totals and other columns that Canvas computes have no id. */
const ASSIGNMENT = /^(.*\S)\s*\((\d+)\)$/s;

/** The gradebook's export, and the ZIP for "Re-Upload Submissions". */
export const canvas: Platform = {
  layout: 'canvas',
  title: 'Canvas',

  read(grid, name, column) {
    const top = grid.findIndex(
      (cells) => columnOf(cells, /^(Student|LastName)$/i) === 0 && columnOf(cells, /^ID$/i) > 0,
    );
    const head = grid[top]?.map((cell) => cell.trim());
    if (!head) return null;
    const idColumn = columnOf(head, /^ID$/i);
    const markColumn = assignmentColumn(head, name, column);
    const max = grid.find(([first = '']) => /points possible/i.test(first))?.[markColumn]?.trim();
    if (!max) throw new RaadlabError('no-maximum', { name });

    const rows = grid.flatMap((cells, index) => {
      const id = cells[idColumn]?.trim();
      if (index <= top || !id) return [];
      const student = cells
        .slice(0, idColumn)
        .map((cell) => cell.trim())
        .join(', ');
      // "EX" is a student whom the teacher has excused.
      const isLocked = /^ex$/i.test(cells[markColumn]?.trim() ?? '');
      return { index, name: student, max, isLocked, isFor: (graded: Graded) => graded.id === id };
    });
    return { markColumn, commentColumn: null, rows };
  },

  // Canvas takes the first two numbers in the name for the user and one of their attachments.
  feedbackPath({ file, files, id }) {
    const start = new RegExp(`(?:^|/)([^/]*?_${id?.replace(/\W/g, '') ?? ''}_\\d+)_`);
    const found = [file ?? '', ...files].map((path) => start.exec(path)?.[1]).find(Boolean);
    return found === undefined || id === null ? null : `${found}_feedback.html`;
  },
};

function assignmentColumn(
  head: readonly string[],
  name: string,
  column: string | undefined,
): number {
  const titles = head.filter((cell) => ASSIGNMENT.test(cell));
  const wanted = column?.trim().toLowerCase();
  const fitting = firstFit(
    titles,
    (title) => wanted === undefined || title.toLowerCase() === wanted,
    (title) =>
      ASSIGNMENT.exec(title)
        ?.slice(1)
        .some((part) => part.toLowerCase() === wanted) ?? false,
  );
  const [only, second] = fitting;
  if (only !== undefined && second === undefined) return head.indexOf(only);
  throw new RaadlabError('which-assignment', {
    name,
    column: column ?? null,
    titles: second ? fitting : titles,
  });
}
