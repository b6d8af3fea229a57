import Table from 'cli-table3';
import type { Colours } from '../session.ts';

const EDGES = ['top', 'bottom', 'left', 'right', 'mid'] as const;
const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
const JOINTS = ['top-mid', 'bottom-mid', 'left-mid', 'right-mid', 'mid-mid'] as const;
const NO_LINES = Object.fromEntries([...EDGES, ...CORNERS, ...JOINTS].map((part) => [part, '']));

/** Columns without lines. `align` has a letter for each: `l` for left, else right. */
export function table(
  colours: Colours,
  align: string,
  head: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const drawn = new Table({
    head: head.map((title) => colours.bold(title)),
    chars: { ...NO_LINES, middle: '  ' },
    colAligns: head.map((_, column) => (align[column] === 'l' ? 'left' : 'right')),
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) drawn.push([...row]);
  return drawn.toString().replace(/ +$/gm, '');
}
