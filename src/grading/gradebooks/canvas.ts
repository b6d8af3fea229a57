import { RaadlabError } from '../../errors/error.ts';
import { translated } from '../../i18n/translated.ts';
import { firstFit } from '../intake/collections.ts';
import { plain } from '../intake/names.ts';
import { uploaderOf } from '../layouts/canvas.ts';
import type { Graded } from '../results.ts';
import { columnOf, type Platform, type Table } from './platform.ts';

const ID = /^ID$/i;
/** Totals and other columns that Canvas computes have no id. */
const ASSIGNMENT = /^(.*\S)\s*\((\d+)\)$/s;
/** Stands above the points while the names are hidden. The words in brackets are translated. */
const HIDDEN = /^Manual Posting \(/i;
/** The student is excused, or the assignment is not for them. */
const NO_MARK = /^(EX|N\/A)$/i;

/** The gradebook's export, and the ZIP for "Re-Upload Submissions". */
export const canvas: Platform = {
  layout: 'canvas',
  title: 'Canvas',
  decimals: 2,

  advice: translated<string>(
    () =>
      'Fill a gradebook that you have just exported. Canvas imports every cell, so an older one undoes the marks that were given since.',
    () =>
      'Vul een cijferlijst in die je net hebt geëxporteerd. Canvas importeert elke cel, dus een oudere lijst draait de cijfers terug die intussen zijn gegeven.',
  ),

  isHead: (cells) => columnOf(cells, /^(Student|LastName)$/i) === 0 && columnOf(cells, ID) > 0,

  read(table, name, column) {
    const markColumn = assignmentColumn(table.head, name, column);
    if (table.body.some(({ cells }) => HIDDEN.test(cells[markColumn] ?? '')))
      throw new RaadlabError('anonymous-assignment', { name });
    const points = table.body.find(({ cells }) => /points possible/i.test(cells[0] ?? ''));
    const max = points?.cells[markColumn] ?? '';

    const rows = peopleIn(table).map(({ index, cells, id, sortable }) => ({
      index,
      name: sortable,
      max,
      isLocked: NO_MARK.test(cells[markColumn] ?? ''),
      isFor: (graded: Graded) => graded.id === id,
      groupOf: (graded: Graded) => groupOf(graded, sortable),
    }));
    return { markColumn, commentColumn: null, rows };
  },

  isAnonymous: (graded) => uploaderOf(graded).isAnonymous,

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

/** A group's file has the id of one member, but the group's name in place of that `person`'s. */
function groupOf(graded: Graded, person: string): string | undefined {
  const { name } = uploaderOf(graded);
  // Either the first name or the surname may come first.
  const letters = (text: string): string => plain(text).split('').sort().join('');
  return name !== undefined && letters(name) !== letters(person) ? name : undefined;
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
