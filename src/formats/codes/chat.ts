// In a chat, a code belongs to whoever sent it.

import type { Work } from '../../work.ts';
import { headersOf, type Header } from './chat-headers.ts';
import { clipped, type Entry } from './entry.ts';
import { entriesOnLine, type Line } from './lines.ts';
import { labelEnding, shareAWord } from './names.ts';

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

  return headersAbove(coded, headers).flatMap(({ line, at, header }, index, all) => {
    const sender = header?.sender ?? null;
    const isList = [all[index - 1], all[index + 1]].some(
      (other) => other && other.header === header,
    );
    return entriesOnLine(line).map((entry, nth) => {
      // A phone number says less than the name that its owner puts before the code.
      const isNumber = sender !== null && !/\p{L}/u.test(sender);
      const label = isNumber && labelEnding(line.text.slice(0, line.codes[nth]?.start));
      if (label) return { ...entry, name: label };
      const own = entry.name ?? null;
      if (sender === null || own === null) return { ...entry, name: sender ?? own };
      if (header?.at === at || shareAWord(own, sender)) return { ...entry, name: sender };
      // Someone passes on a list, with a name next to each code.
      if (isList) return { ...entry, name: /^\p{Lu}/u.test(own) ? own : null };
      // Below the last message, the line may have been added by hand.
      const mayBeAdded = header === headers.at(-1) && header?.textAt !== at;
      return { ...entry, name: mayBeAdded ? null : sender };
    });
  });
}

function headersAbove<Place extends { readonly at: number }>(
  places: readonly Place[],
  headers: readonly Header[],
): (Place & { header: Header | undefined })[] {
  let next = 0;
  return places.map((place) => {
    while ((headers[next]?.at ?? Infinity) <= place.at) next++;
    return { ...place, header: headers[next - 1] };
  });
}

/** A quotation, or the preview "... by Bram" that Teams puts above Bram's message. */
function isRepeat({ text, codes }: Line, below: Header | undefined): boolean {
  if (QUOTATION.test(clipped(text.slice(0, codes[0]?.start)))) return true;
  return ['by', 'door', 'van'].some((by) => below && text.endsWith(` ${by} ${below.sender}`));
}
