// A run's output as lines, the way a user sees it.

import type { Event } from '../../../runtimes/csharp/observed.ts';
import type { Place } from '../../../runtimes/source.ts';
import { numbersIn } from '../../own/screens/numbers.ts';

export interface Line {
  readonly text: string;
  readonly numbers: readonly number[];
  /** The colours along the line, also those of escape codes. */
  readonly colours: readonly string[];
  /** The statement that began it. */
  readonly place: Place | null;
}

// eslint-disable-next-line no-control-regex -- It is what an escape code starts with.
const BREAK_OR_ESCAPE = /(\n|\x1b\[[\d;?]*[a-z])/i;

/** Blank lines are left out. An answer ends its line. */
export function linesOf(events: readonly Event[]): Line[] {
  return unreadLinesOf(events).map((line) => ({ ...line, numbers: numbersIn(line.text) }));
}

function unreadLinesOf(events: readonly Event[]): Omit<Line, 'numbers'>[] {
  const lines: { text: string; colours: string[]; place: Place | null }[] = [];
  let isOpen = false;
  let escape = '';
  for (const event of events) {
    if (event.kind === 'ask' || event.kind === 'pause') isOpen = false;
    if (event.kind !== 'print') continue;
    for (const piece of event.text.split(BREAK_OR_ESCAPE).filter(Boolean)) {
      if (piece === '\n') isOpen = false;
      else if (BREAK_OR_ESCAPE.test(piece)) escape = piece;
      else {
        const line = (isOpen && lines.pop()) || { text: '', colours: [], place: event.place };
        const colour = event.colour + escape;
        line.text += piece;
        if (line.colours.at(-1) !== colour) line.colours.push(colour);
        lines.push(line);
        isOpen = true;
      }
    }
  }
  return lines.filter(({ text }) => text.trim());
}

export function textOf(lines: readonly Pick<Line, 'text'>[]): string {
  return lines.map(({ text }) => text).join('\n');
}

export function printedIn(events: readonly Event[]): string {
  return textOf(unreadLinesOf(events));
}

export function timesIn(lines: readonly Line[], value: number): number {
  return lines.flatMap(({ numbers }) => numbers).filter((one) => one === value).length;
}
