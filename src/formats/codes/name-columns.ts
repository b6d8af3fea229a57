// Which columns name the owner of a code. Headings decide; without them, only one column may fit.

import { clipped, type Column } from './entry.ts';
import { roleOf, type Role } from './headings.ts';
import {
  hasPlainWords,
  isAddress,
  isNobody,
  isPartOf,
  looksLikeName,
  shareAWord,
} from './names.ts';
import type { ScannedRow } from './rows.ts';
import type { Section } from './sections.ts';

/** A column that names people. `chosen` is one that the user pointed out. */
export interface NameColumn extends Column {
  readonly role: Exclude<Role, 'code'> | 'chosen';
}

/** Codes, and the columns that name their owners. Tables side by side are a block each. */
export interface Block {
  readonly codes: readonly Column[];
  readonly names: readonly NameColumn[];
}

interface Filled {
  readonly column: NameColumn;
  readonly text: string;
}

export interface Named {
  readonly name: string | null;
  readonly from: readonly Column[];
}

export function nameColumnsOf(section: Section, codes: readonly Column[]): NameColumn[] {
  const others = section.columns.filter((column) => !codes.includes(column));
  if (!section.isHeaded) return byContent(others, section.rows, codes);
  return others.flatMap((column) => {
    const role = roleOf(column.heading);
    return role && role !== 'code' ? { ...column, role } : [];
  });
}

function byContent(
  columns: readonly Column[],
  rows: readonly ScannedRow[],
  codes: readonly Column[],
): NameColumn[] {
  const regular = rows.filter(({ codesIn }) => codes.some(({ index }) => codesIn.has(index)));
  const filled = columns
    .map((column) => ({
      column,
      texts: regular
        .map(({ cells }) => clipped(cells[column.index] ?? ''))
        .filter((text) => !isNobody(text)),
    }))
    .filter(({ texts }) => texts.length > 0 && !texts.some((text) => /\d:\d\d/.test(text)));
  const mostly = (fits: (text: string) => boolean): typeof filled =>
    filled.filter(({ texts }) => 2 * texts.filter(fits).length > texts.length);
  const as = (role: NameColumn['role'], found: typeof filled): NameColumn[] =>
    found.map(({ column }) => ({ ...column, role }));

  const addresses = mostly(isAddress);
  // With nothing else beside the codes, any label will do: a pupil's number, a nickname.
  const names =
    filled.length === 1
      ? mostly((text) => !hasPlainWords(text) && !text.includes(': '))
      : mostly(looksLikeName);
  // The same text in every row is a teacher or a class.
  const varied = names.filter(({ texts }) => new Set(texts).size > 1 || texts.length === 1);
  const fitting = varied.length > 0 ? varied : names;
  // "Bram;Claes" cannot be told from "Bram;Gent", so two that fit one code are none.
  return [
    ...as('name', fitting.length <= codes.length ? fitting : []),
    ...as('address', addresses),
  ];
}

/** Names belong to the codes on their right, or on their left where the table starts with a code. */
export function blocksOf(codes: readonly Column[], names: readonly NameColumn[]): Block[] {
  const personal = names.filter(({ role }) => role !== 'address' && role !== 'number');
  const leading = personal.length > 0 ? personal : names;
  const namesLead = (leading[0]?.index ?? 0) < (codes[0]?.index ?? 0);
  const inOrder = [...codes, ...names].sort((a, b) => (a.index - b.index) * (namesLead ? 1 : -1));
  const blocks: { codes: Column[]; names: NameColumn[] }[] = [];
  for (const column of inOrder) {
    const name = names.find((other) => other === column);
    const last = blocks.at(-1);
    const block =
      last && !(name && leading.includes(name) && last.codes.length > 0)
        ? last
        : { codes: [], names: [] };
    if (block !== last) blocks.push(block);
    if (name) block.names.push(name);
    else block.codes.push(column);
  }
  const withCodes = blocks.filter((block) => block.codes.length > 0);
  if (withCodes.length < 2) return [{ codes, names }];
  return namesLead ? withCodes : withCodes.toReversed();
}

/** The best name that this row has: what someone typed comes before what the form filled in. */
export function nameOf(row: ScannedRow, columns: readonly NameColumn[]): Named {
  const filled = columns
    .map((column) => ({ column, text: clipped(row.cells[column.index] ?? '') }))
    .filter(({ column, text }) => !isNobody(text) && !row.codesIn.has(column.index));
  const having = (...roles: NameColumn['role'][]): Filled[] =>
    roles.flatMap((role) => filled.filter(({ column }) => column.role === role));

  if (having('chosen').length > 0) return joined(having('chosen'));
  const [first, infix, last] = [having('first'), having('infix'), having('last')];
  const [own, plain] = [having('own'), having('name')];
  if (first.length > 0 && last.length > 0) return joined([first, infix, last].flatMap(agreed));
  if (first.length + last.length === 0)
    return joined(
      agreed(
        [own, plain, having('address'), having('number')].find(({ length }) => length > 0) ?? [],
      ),
    );

  // Beside one half of a name, "Naam" is the other half, unless it is the whole.
  const half = agreed([...first, ...last]);
  const rest = agreed(own.length > 0 ? own : plain);
  const isWhole = rest.some(({ text }) => half.every((part) => isPartOf(part.text, text)));
  if (isWhole) return joined(rest);
  return joined(first.length > 0 ? [...half, ...infix, ...rest] : [...rest, ...infix, ...half]);
}

/** Of several columns of one kind the fullest, provided that they speak of the same person. */
function agreed(cells: readonly Filled[]): Filled[] {
  const [fullest, ...others] = cells.toSorted((a, b) => b.text.length - a.text.length);
  return fullest && others.every(({ text }) => shareAWord(text, fullest.text)) ? [fullest] : [];
}

function joined(cells: readonly Filled[]): Named {
  const name = cells.map(({ text }) => text).join(' ');
  return { name: name.replace(/\s+/g, ' ') || null, from: cells.map(({ column }) => column) };
}
