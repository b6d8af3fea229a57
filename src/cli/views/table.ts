import type { Colours } from '../session.ts';

/**
 * Columns without lines. `align` has a letter for each: `l` for left, else right. A table library
 * would add a sixth to the time of a short run, for the sake of borders that are not drawn.
 */
export function table(
  colours: Colours,
  align: string,
  [head = [], ...rows]: readonly (readonly string[])[],
): string {
  const widths = head.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) =>
        cell[align[column] === 'l' ? 'padEnd' : 'padStart'](widths[column] ?? 0),
      )
      .join('  ')
      .trimEnd();
  return [colours.bold(line(head)), ...rows.map(line)].join('\n');
}
