// In a chat, each message is read as a typed list. A code without a name of its own is the sender's.

import type { Work } from '../../work.ts';
import { headersOf, type Header } from './chat-headers.ts';
import { clipped, type Entry } from './entry.ts';
import { entriesOnLines, type Line } from './lines.ts';
import { isCapitalised, isPartOf, isPersonal, wordsOf } from './names.ts';
import { named, possibleNames } from './phrases.ts';

/** Zoom repeats the message that someone answers or reacts to. */
const QUOTATION = /\b(?:react|reply|removed|reage|gereageerd|antwoord op|beantwoord)[^"“']* ["“']/i;
/** Whom a message is for. */
const ADDRESSEE = /^(?:meneer|mijnheer|mevrouw|mevr|dhr|juf|meester|sir|miss|mrs?|ms)\b/i;
/** Up to the first colon that is not part of a time. */
const UP_TO_MESSAGE = /^.*?:(?!\d\d)/su;

/** Undefined where the lines are no chat. */
export function* entriesInChat(lines: readonly Line[]): Work<Entry[] | undefined> {
  const headers = yield* headersOf(lines);
  const starting = new Map(headers.map((header) => [header.at, header]));
  const said = lines.map((line, at) =>
    isRepeat(line, starting.get(at + 1)) ? { ...line, text: '', codes: [] } : line,
  );
  const coded = said.flatMap(({ codes }, at) => (codes.length > 0 ? at : []));
  // A few times among many codes are titles.
  const isChat = 2 * headers.length > coded.length || coded.some((at) => starting.has(at));
  if (!isChat || coded.length === 0) return undefined;

  return [undefined, ...headers].flatMap((header, nth) => {
    const message = said.slice(header?.at ?? 0, headers[nth]?.at);
    if (!header?.sender) return entriesOnLines(message);
    const { at, textAt, sender } = header;
    const body = message.map((line, below) =>
      below === 0 || at + below < textAt ? withoutSender(line) : line,
    );
    const texts = new Map(body.map(({ number, text }) => [number, text]));
    return entriesOnLines(body).map((entry, _, all) =>
      owned(entry, sender, texts.get(entry.row ?? 0) ?? '', all.length > 1),
    );
  });
}

/**
 * A name that stands with the code beats the sender. But "Yesss" looks like a name too, so it has to
 * show two signs of one: capitals, a colon after it, a place in a list, or a surname with its capital.
 */
function owned(entry: Entry, sender: string, text: string, isList: boolean): Entry {
  const { name } = entry;
  if (!name) {
    const label = possibleNames(text, entry.code).find(
      (one) => one.includes(' ') && text.includes(`${one}:`),
    );
    return named(entry, sender, label ?? null);
  }
  if (isPartOf(name, sender)) return { ...entry, name: sender };
  const after = text.includes(name) ? text.slice(text.indexOf(name) + name.length).trim() : ',';
  const isLabel = /^(?:\([^)]*\))?:/.test(after);
  const hasCapitals = isCapitalised(name);
  // "Jan Smit, ..." is whom the message is for.
  const hasSurname = hasCapitals && wordsOf(name).length > 1 && !after.startsWith(',');
  const signs = [hasCapitals, isLabel, isList, hasSurname].filter(Boolean).length;
  const beats = (signs > 1 || (isLabel && !isPersonal(sender))) && !ADDRESSEE.test(name);
  return beats ? named(entry, name, sender) : named(entry, sender, signs > 0 ? name : null);
}

/** Spaces take the header's place, so that the codes keep theirs. */
function withoutSender(line: Line): Line {
  const start = line.text.slice(0, line.codes[0]?.start);
  const { length } = UP_TO_MESSAGE.exec(start)?.[0] ?? start;
  return { ...line, text: line.text.slice(length).padStart(line.text.length) };
}

/** A quotation, or the preview "... by Bram" that Teams puts above Bram's message. */
function isRepeat({ text, codes: [code] }: Line, below: Header | undefined): boolean {
  if (code && QUOTATION.test(clipped(text.slice(0, code.start)))) return true;
  return ['by', 'door', 'van'].some((by) => below && text.endsWith(` ${by} ${below.sender}`));
}
