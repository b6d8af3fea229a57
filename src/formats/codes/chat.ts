// In a chat, a code belongs to whoever sent it.

import type { Work } from '../../work.ts';
import { headersOf, type Header } from './chat-headers.ts';
import { clipped, type Entry } from './entry.ts';
import { entriesOnLine, type Line } from './lines.ts';

/** Zoom repeats the message that someone answers or reacts to. */
const QUOTATION = /\b(?:react|reply|removed|reage|gereageerd|antwoord op|beantwoord)[^"“']* ["“']/i;

/** Undefined where the lines are no chat. */
export function* entriesInChat(lines: readonly Line[]): Work<Entry[] | undefined> {
  const headers = yield* headersOf(lines);
  const starting = new Map(headers.map((header) => [header.at, header]));
  const coded = lines.flatMap((line, at) =>
    line.codes.length > 0 && !isRepeat(line, starting.get(at + 1)) ? { line, at } : [],
  );
  // A few times among many codes are titles.
  const isChat = 2 * headers.length > coded.length || coded.some(({ at }) => starting.has(at));
  if (!isChat || coded.length === 0) return undefined;

  let next = 0;
  return coded.flatMap(({ line, at }) => {
    while ((headers[next]?.at ?? Infinity) <= at) next++;
    const header = headers[next - 1];
    // Names next to codes count in a list that someone passes on, and on a line added later.
    const startsList = !starting.has(at + 1) && Boolean(lines[at + 1]?.codes.length);
    const isSenders = header?.at === at || (header?.textAt === at && !startsList);
    const sender = header?.sender ?? null;
    return entriesOnLine(line).map((entry) => ({
      ...entry,
      name: (isSenders ? sender : null) ?? entry.name ?? sender,
    }));
  });
}

/** A quotation, or the preview "... by Bram" that Teams puts above Bram's message. */
function isRepeat({ text, codes }: Line, below: Header | undefined): boolean {
  if (QUOTATION.test(clipped(text.slice(0, codes[0]?.start)))) return true;
  return ['by', 'door', 'van'].some((by) => below && text.endsWith(` ${by} ${below.sender}`));
}
