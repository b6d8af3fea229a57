import type { Column } from './entry.ts';
import { roleOf } from './headings.ts';
import { symbolsOf, type CodeKind, type Found } from './scan.ts';
import type { Section } from './sections.ts';

export interface CodeColumns {
  /** Where codes belong: anything else there is a damaged code. */
  readonly results: readonly Column[];
  /** Where a form asks for the code that was handed out, next to the result. */
  readonly handOuts: readonly Column[];
}

export function codeColumnsOf({ columns, rows }: Section, kind: CodeKind): CodeColumns {
  const coded = rows.filter(({ codes }) => codes.length > 0);
  const codesOf = ({ index }: Column): Found[] =>
    coded.flatMap((row) => row.codesIn.get(index) ?? []);
  const holders = columns
    .map((column) => ({ column, codes: codesOf(column) }))
    .filter(({ codes }) => codes.length > 0);
  if (holders.length === 0)
    return { results: columns.filter(({ heading }) => roleOf(heading) === 'code'), handOuts: [] };

  const isHandOut = ({ code }: Found): boolean => kind.isHandOut(symbolsOf(code));
  const starts = holders.filter(({ codes }) => {
    const sound = codes.filter(({ isSound }) => isSound);
    return sound.length > 0 && sound.every(isHandOut);
  });
  const others = holders.filter((holder) => !starts.includes(holder));
  const candidates = others.length > 0 ? others : holders;
  const main = candidates.reduce((most, next) =>
    next.codes.length > most.codes.length ? next : most,
  );

  // A code may also have strayed into a column of names or remarks.
  const isForCodes = ({ index, heading }: Column, count: number): boolean => {
    const role = roleOf(heading);
    if (role) return role === 'code';
    const isBesideMain = coded.some(
      ({ codesIn }) => codesIn.has(index) && codesIn.has(main.column.index),
    );
    return (
      (heading !== '' || isBesideMain) &&
      2 * count > rows.filter(({ cells }) => cells[index]).length
    );
  };
  const results = candidates
    .filter(
      ({ column, codes }) =>
        isForCodes(column, codes.length) || (column === main.column && !roleOf(column.heading)),
    )
    .map(({ column }) => column);
  return {
    results: results.length > 0 ? results : [main.column],
    handOuts: others.length > 0 ? starts.map(({ column }) => column) : [],
  };
}
