// Picks that were typed rather than kept in columns, turned into rows and cells.

import { RaadlabError } from '../../errors/error.ts';
import { isNumeric } from '../../formats/numbers-in.ts';
import type { Row } from '../../formats/table.ts';
import { includes, type Range } from '../rules.ts';
import { headsPicks } from './pick-headings.ts';

/** What may stand between a name and its pick, the clearest first. A time's colon does not. */
const AFTER_NAME = [/(?<!\d):|:\s|=/, /\s[-–]\s/, /\s(?=\S+$)/];
const SAMPLE_ROWS = 200;
const LONGEST_LINE = 200;
const LONGEST_TITLE = 3;

const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);

/** "7, 42, 7, 13" as one pick a row, if the table is such a line with at most a title above it. */
export function listedPicks(rows: readonly Row[], range: Range): Row[] | undefined {
  const [line, above] = [rows.at(-1), rows.slice(0, -1)];
  const isTitle = (row: Row): boolean => filledIn(row).length === 1 && !row.cells.some(isNumeric);
  if (!line || above.length > LONGEST_TITLE || !above.every(isTitle)) return undefined;

  const cells = filledIn(line);
  const [first = ''] = cells;
  const isOneNumber =
    isNumeric(cells.join()) && includes(range, Number(cells.join().replace(/\D/g, '')));
  const items = cells.length === 1 && /^[\d\s]+$/.test(first) ? first.split(/\s+/) : cells;
  // Two cells are a number and its count.
  const fewest = items === cells ? 3 : 2;
  const isNumbers = items.length >= fewest && items.every(isNumeric) && !isOneNumber;
  const isNamed = items.length > 1 && items.every((item) => /\p{L}: ?\d+$/u.test(item));
  if (!isNumbers && !isNamed) return undefined;
  return [...above, ...items.map((item) => ({ number: line.number, cells: [item] }))];
}

/** "Anna: 7" as two cells, if most rows are written like that. */
export function namedPicks(rows: readonly Row[], delimiter: string | null): Row[] | undefined {
  const apart = (row: Row, separator: RegExp): string[] | undefined => {
    const cells = filledIn(row);
    // In a row of several cells, a space or a dash is part of a name: "Pupil 1;7".
    if (cells.length > 1 && separator !== AFTER_NAME[0]) return undefined;
    const line = cells.join(delimiter ?? ' ');
    const match = line.length <= LONGEST_LINE && separator.exec(line);
    if (!match) return undefined;
    const name = line.slice(0, match.index);
    const isName = /\p{L}/u.test(name) && !name.split(delimiter ?? '\n').some(isNumeric);
    return isName ? [name, line.slice(match.index + match[0].length).trim()] : undefined;
  };
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => /\d/.test(row.cells.join()));
  const separator = AFTER_NAME.find(
    (each) =>
      2 * sample.filter((row) => /^-?\d[\d.,]*$/.test(apart(row, each)?.[1] ?? '')).length >
      sample.length,
  );
  // One line above bare numbers is a title, such as "Class 4".
  if (!separator || (sample.length === 1 && separator !== AFTER_NAME[0])) return undefined;
  return rows.map((row) => {
    const line = filledIn(row).join(delimiter ?? ' ');
    return { number: row.number, cells: apart(row, separator) ?? ['', line] };
  });
}

/** In a single column, the comma of 2,5 or 1,000 is part of the number. */
export function withCommasMended(header: readonly string[], rows: readonly Row[]): readonly Row[] {
  const [heading = ''] = header;
  const isOneHeading = header.length === 1 && !/\s/.test(heading) && headsPicks(heading);
  const single = rows.reduce((count, { cells }) => count + Number(cells.length === 1), 0);
  if (!isOneHeading && 2 * single < rows.length) return rows;
  return rows.map((row) => (row.cells.length > 1 ? { ...row, cells: [row.cells.join()] } : row));
}

/** Rows that all look like 1,200 may be thousands, or numbers and their counts. */
export function refuseThousands(rows: readonly Row[], range: Range): void {
  const isThousands = ({ cells }: Row): boolean =>
    /^[1-9]\d{0,2},\d{3}$/.test(cells.join()) &&
    cells.length === 2 &&
    includes(range, Number(cells.join('')));
  const [first] = rows;
  if (first && rows.every(isThousands))
    throw new RaadlabError('ambiguous-comma', { row: first.number, text: first.cells.join() });
}
