// Names and codes in the cells of a table.

import type { Work } from '../../work.ts';
import { codeColumnsOf } from './code-columns.ts';
import {
  clipped,
  letterOf,
  requireFewCodes,
  type Column,
  type ColumnChoice,
  type Entry,
  type Reading,
} from './entry.ts';
import { entriesOnLine } from './lines.ts';
import { blocksOf, nameColumnsOf, nameOf, type Block } from './name-columns.ts';
import { isNobody, looksLikeName } from './names.ts';
import { labelEnding } from './phrases.ts';
import { filledCells, type ScannedRow } from './rows.ts';
import { isStump, type CodeKind } from './scan.ts';
import type { Section } from './sections.ts';

/** An entry, and the columns that it was taken from. */
interface Taken {
  readonly entry: Entry;
  readonly nameFrom: readonly Column[];
  readonly codeFrom: readonly Column[];
}

export function* readSections(
  sections: readonly Section[],
  kind: CodeKind,
  choice: ColumnChoice,
): Work<Reading> {
  const taken: Taken[] = [];
  for (const section of sections) {
    const take = readerOf(section, kind, choice);
    for (const [at, row] of section.rows.entries()) {
      taken.push(...take(row));
      requireFewCodes(taken.length);
      yield at / section.rows.length;
    }
  }
  return {
    form: 'table',
    entries: taken.map(({ entry }) => entry),
    columns: distinct(sections.flatMap(({ columns }) => columns)),
    nameColumns: distinct(taken.flatMap(({ nameFrom }) => nameFrom)),
    codeColumns: distinct(taken.flatMap(({ codeFrom }) => codeFrom)),
  };
}

/** The columns with this heading, or else the one with this letter or number. */
export function columnsCalled(typed: string, columns: readonly Column[]): Column[] {
  const plain = (text: string): string =>
    text
      .normalize()
      .toUpperCase()
      .replace(/[\s?:*]+/g, ' ')
      .trim();
  const wanted = plain(typed);
  const headed = columns.filter(({ heading }) => heading !== '' && plain(heading) === wanted);
  return headed.length > 0
    ? headed
    : columns.filter(({ index }) => wanted === letterOf(index) || wanted === String(index + 1));
}

function readerOf(
  section: Section,
  kind: CodeKind,
  choice: ColumnChoice,
): (row: ScannedRow) => Taken[] {
  const { columns, isHeaded } = section;
  const chosen = (typed: readonly string[] = []): Column[] =>
    distinct(typed.flatMap((one) => columnsCalled(one, columns)));
  const [chosenNames, chosenCodes] = [chosen(choice.nameColumns), chosen(choice.codeColumns)];
  const { results, handOuts } = codeColumnsOf(section, kind);
  const codes =
    chosenCodes.length > 0
      ? columns.filter(({ index }) => chosenCodes.some((one) => one.index === index))
      : results;
  const names =
    chosenNames.length > 0
      ? chosenNames.map((column) => ({ ...column, role: 'chosen' as const }))
      : nameColumnsOf(section, [...new Set([...codes, ...results])]);
  // The blocks stay as they are when only one of them is asked for.
  const blocks = blocksOf(
    columns.filter((column) => codes.includes(column) || results.includes(column)),
    names,
  )
    .map((block) => ({ ...block, codes: block.codes.filter((column) => codes.includes(column)) }))
    .filter((block) => block.codes.length > 0);
  const elsewhere =
    chosenCodes.length > 0
      ? []
      : columns.filter((column) => !codes.includes(column) && !handOuts.includes(column));
  const width = columns.findLast(({ heading }) => heading)?.index ?? 0;
  const firstCode = section.rows.find((row) => row.codes.length > 0)?.number ?? 0;

  return (row) => {
    if (row.codes.length === 0 && filledCells(row) === 1) {
      // A lone cell is a title or a note, unless it is someone without a code, or a bad code.
      const cell = row.cells.find(Boolean) ?? '';
      const isInTable = isHeaded || row.number > firstCode;
      const counts = looksLikeName(cell) || codes.some(({ index }) => row.cells[index]);
      if (!isStump(cell, kind) && !(isInTable && counts)) return [];
    }
    const strays = elsewhere.filter(({ index }) => row.codesIn.has(index));
    const isOutOfShape = row.codes.length > 0 && !codes.some(({ index }) => row.codesIn.has(index));
    // A typed line among the rows, a name and code swapped, or a comma in an unquoted name.
    if (strays.length > 0 && isOutOfShape && (!isHeaded || width <= 1 || filledCells(row) === 1))
      return asLine(row);
    if (!isHeaded && row.codes.length > 0 && filledCells(row) === 1 && chosenCodes.length === 0)
      return asLine(row);

    const [only] = blocks;
    if (strays.length === 0 || !only) return blocks.flatMap((block) => inBlock(row, block));
    const isShifted = isOutOfShape && row.cells.findLastIndex(Boolean) > width;
    const owners = blocks.length === 1 && !isShifted ? only.names : [];
    return [
      ...(isOutOfShape ? [] : blocks.flatMap((block) => inBlock(row, block))),
      ...inBlock(row, { codes: strays, names: owners }),
    ];
  };
}

function asLine(row: ScannedRow): Taken[] {
  return entriesOnLine(row).map((entry) => ({ entry, nameFrom: [], codeFrom: [] }));
}

function inBlock(row: ScannedRow, { codes, names }: Block): Taken[] {
  const { name, from } = nameOf(row, names);
  const take = (code: string, codeFrom: Column[]): Taken => ({
    entry: { code, name, row: row.number },
    nameFrom: from,
    codeFrom,
  });
  const taken = codes.flatMap((column) => {
    const cell = clipped(row.cells[column.index] ?? '');
    const found = row.codesIn.get(column.index);
    if (!found) return isNobody(cell) ? [] : take(cell, [column]);
    return found.map(({ code, start }) => {
      const label = names.length === 0 ? labelEnding(cell.slice(0, start)) : null;
      return label
        ? { entry: { code, name: label, row: row.number }, nameFrom: [column], codeFrom: [column] }
        : take(code, [column]);
    });
  });
  return taken.length === 0 && name !== null ? [take('', [])] : taken;
}

function distinct(columns: readonly Column[]): Column[] {
  const byPlace = new Map(
    columns.map(({ index, heading }) => [`${index} ${heading}`, { index, heading }]),
  );
  return [...byPlace.values()];
}
