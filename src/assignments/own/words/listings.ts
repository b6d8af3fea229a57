// Texts of several lines, shown below a message.

import type { ShownRun } from '../../../grading/verdict.ts';
import { visible } from './unseen.ts';

const MOST_LINES = 12;
const LONGEST_LINE = 160;

/** The lines around the one that is marked. That may be one past the last. */
export function listing(
  setting: string,
  lines: readonly string[],
  mark?: { readonly at: number; readonly correction?: string },
): ShownRun {
  const { at = 0, correction } = mark ?? {};
  const start = Math.max(0, at - MOST_LINES / 2);
  const end = start + MOST_LINES;
  const steps = (at === lines.length ? [...lines, ''] : lines)
    .slice(start, end)
    .map((line, index) => ({
      text: visible(line.slice(0, LONGEST_LINE)),
      ...(start + index === at && correction && { correction }),
    }));
  const more = (isCut: boolean): ShownRun['steps'] => (isCut ? [{ text: '…' }] : []);
  return { setting, steps: [...more(start > 0), ...steps, ...more(end < lines.length)] };
}

/** Two long texts are shown from where they start to differ. */
export function fromParting(first: string, second: string): [string, string] {
  let parting = 0;
  while (parting < first.length && first[parting] === second[parting]) parting++;
  const start = parting > LONGEST_LINE - 40 ? parting - 40 : 0;
  const cut = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, start + LONGEST_LINE)}${text.length > start + LONGEST_LINE ? '…' : ''}`;
  return [cut(first), cut(second)];
}
