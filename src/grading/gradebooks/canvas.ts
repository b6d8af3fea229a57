import { RaadlabError } from '../../errors/error.ts';
import { firstFit } from '../intake/collections.ts';
import type { Graded } from '../results.ts';
import { columnOf, type Platform, type Table } from './platform.ts';

const ID = /^ID$/i;
/** Totals and other columns that Canvas computes have no id. */
const ASSIGNMENT = /^(.*\S)\s*\((\d+)\)$/s;

/** The gradebook's export, and the ZIP for "Re-Upload Submissions". */
export const canvas: Platform = {
  layout: 'canvas',
  title: 'Canvas',

  isHead: (cells) => columnOf(cells, /^(Student|LastName)$/i) === 0 && columnOf(cells, ID) > 0,

  read(table, name, column) {
    const markColumn = assignmentColumn(table.head, name, column);
    const max = table.body.find(({ cells }) => /points possible/i.test(cells[0] ?? ''))?.cells[
      markColumn
    ];
    if (!max) throw new RaadlabError('no-maximum', { name });

    const rows = peopleIn(table).map(({ index, cells, id, sortable }) => ({
      index,
      name: sortable,
      max,
      // "EX" is a student whom the teacher has excused.
      isLocked: /^ex$/i.test(cells[markColumn] ?? ''),
      isFor: (graded: Graded) => graded.id === id,
    }));
    return { markColumn, commentColumn: null, rows };
  },

  realNames: (table) =>
    new Map(
      peopleIn(table).flatMap(({ id, sortable }) => {
        const [last, first, ...suffixes] = sortable.normalize().split(',');
        const name = [first, last, ...suffixes].join(' ').replace(/\s+/g, ' ').trim();
        return name ? [[id, name]] : [];
      }),
    ),

  // Canvas takes the first two numbers in the name for the user and one of their attachments.
  feedbackPath({ file, files, id }) {
    const start = new RegExp(`(?:^|/)([^/]*?_${id?.replace(/\W/g, '') ?? ''}_\\d+)_`);
    const found = [file ?? '', ...files].map((path) => start.exec(path)?.[1]).find(Boolean);
    return found === undefined || id === null ? null : `${found}_feedback.html`;
  },
};

/** The rows of students, each with the name that Canvas sorts by: `Aerts, Noor`. */
function peopleIn({
  head,
  body,
}: Table): (Table['body'][number] & { id: string; sortable: string })[] {
  const idColumn = columnOf(head, ID);
  return body.flatMap((row) => {
    const id = row.cells[idColumn];
    return id ? { ...row, id, sortable: row.cells.slice(0, idColumn).join(', ') } : [];
  });
}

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
