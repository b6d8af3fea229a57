// A chat is lines under headers, and a header is a time with a sender next to it.

import type { Work } from '../../work.ts';
import { clipped } from './entry.ts';
import type { Line } from './lines.ts';
import { looksLikeName } from './names.ts';

export interface Header {
  /** Its first line. */
  readonly at: number;
  /** Null for a notice of the app itself, or where the sender cannot be told. */
  readonly sender: string | null;
  /** The line on which the message itself starts. */
  readonly textAt: number;
}

const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?`;
const MONTH = String.raw`(?:jan|feb|maa|mar|mrt|apr|mei|may|jun|jul|aug|sep|o[ck]t|nov|dec)\p{L}*\.?`;
const DATE = String.raw`\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{2,4})?|(?:\d\d? ${MONTH}|^${MONTH} \d\d?)(?:,? \d{4})?`;
const DAY = String.raw`(?:${DATE}|(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|(?:maan|dins|woens|donder|vrij|zater|zon)dag|vandaag|gisteren)`;
const STAMP = String.raw`(?:${DAY},? (?:at |om )?)?${TIME}(?:,? ${DAY})?`;

/** WhatsApp and the older Teams: "[14:01, 25-12-2026] ..." or "25-12-2026 14:01 - ...". */
const MARKED_STAMP = new RegExp(
  String.raw`^(?:\[[^\]]{0,30}${TIME}[^\]]{0,30}\]|${STAMP} [-–] )\s*(.*)`,
  'isu',
);
/** Zoom's saved chat. A table's row may start this way too. */
const BARE_STAMP = new RegExp(String.raw`^${STAMP}(\s+)(.+)`, 'isu');
/** The windows of Teams and Zoom. */
const STAMP_AFTER = new RegExp(String.raw`^([^;\t]*?[^,;\t]),? [[(]?${STAMP}[\])]?:?$`, 'iu');
const STAMP_ALONE = new RegExp(String.raw`^\[?${STAMP}\]?(?: edited| bewerkt)?$`, 'iu');
/** Zoom's window, copied without its times. */
const UNSTAMPED = /^[^:]+ (?:to|aan) (?:everyone|iedereen) ?:/i;

const SPEAKER = /^([^:\t]+?) ?:(?!\/|\d)\s*(.*)/su;
const FROM_TO = /^(?:from|van) (.+) (?:to|aan|naar|tot) .+$/i;
/** The older Zoom names no receiver. Its space before the colon tells this from "Van Dijk:". */
const FROM = /^(?:from|van) ([^:]+) :/i;
const TO_ALL = /^(.+) (?:to|aan|naar) (?:everyone|iedereen|me|mij)\b/i;
/** "Tot morgen om 9:00" is a message. */
const APPOINTMENT = /\b(?:om|tot|rond|voor|na|vanaf|is|at|until|by|before|after)$/i;
const LINES_A_SLICE = 2000;

export function* headersOf(lines: readonly Line[]): Work<Header[]> {
  const leading: Header[] = [];
  const trailing: Header[] = [];
  const loneStamps: number[] = [];
  for (const [at, line] of lines.entries()) {
    if (at % LINES_A_SLICE === 0) yield at / lines.length;
    if (!/\d[:.]\d\d|everyone|iedereen/i.test(line.text)) continue;
    const text = tidy(line.text);
    const hasCode = line.codes.length > 0;
    if (STAMP_ALONE.test(text)) {
      loneStamps.push(at);
      continue;
    }
    const header = markedHeader(text, at, hasCode) ?? bareHeader(text, at, hasCode);
    const before = header || hasCode ? undefined : senderBeforeStamp(text);
    if (header) leading.push(header);
    else if (before && !APPOINTMENT.test(before))
      trailing.push({ at, sender: personIn(before), textAt: at + 1 });
  }
  // One app has one kind of header. The other kind is then a quoted message.
  if (leading.length > 0) return leading;
  const loose = [...trailing, ...headersAround(loneStamps, lines)].sort((a, b) => a.at - b.at);
  return loose.some(({ sender }) => sender) ? loose : [];
}

/** Dutch writes its days without a capital, so in "Piet Vrijdag 14:01" the day is a surname. */
function senderBeforeStamp(text: string): string | undefined {
  const sender = STAMP_AFTER.exec(text)?.[1];
  return sender && sender + (/^ \p{Lu}\p{Ll}+dag\b/u.exec(text.slice(sender.length))?.[0] ?? '');
}

function markedHeader(text: string, at: number, hasCode: boolean): Header | undefined {
  const rest = MARKED_STAMP.exec(text)?.[1];
  if (rest === undefined) return undefined;
  const [, speaker, message] = SPEAKER.exec(rest) ?? [];
  const isNameAlone = text.startsWith('[') && !hasCode;
  const sender = speaker ?? (isNameAlone ? rest : null);
  return {
    at,
    sender: sender === null || /\bcode\b/i.test(sender) ? null : senderIn(sender),
    textAt: hasCode || message ? at : at + 1,
  };
}

function bareHeader(text: string, at: number, hasCode: boolean): Header | undefined {
  const [, gap, rest = UNSTAMPED.test(text) ? text : undefined] = BARE_STAMP.exec(text) ?? [];
  if (rest === undefined) return undefined;
  const [, speaker, message] = SPEAKER.exec(rest) ?? [];
  if (speaker === undefined) {
    const sender = hasCode || gap !== ' ' || rest.includes(',') ? null : personIn(rest);
    return sender ? { at, sender, textAt: at + 1 } : undefined;
  }
  const sender = senderIn(FROM_TO.test(speaker) ? speaker : (FROM.exec(rest)?.[1] ?? speaker));
  const isCells = sender === speaker && /[,;]/.test(sender) && !looksLikeName(sender);
  return isCells ? undefined : { at, sender, textAt: message ? at : at + 1 };
}

/** Times on a line of their own have their senders all above them, or all below. */
function headersAround(stamps: readonly number[], lines: readonly Line[]): Header[] {
  const side = (step: number): Header[] =>
    stamps.map((at) => {
      const line = lines[at + step];
      const sender = line?.codes.length === 0 ? personIn(tidy(line.text)) : null;
      const senderAt = sender ? at + step : at;
      return { at: Math.min(at, senderAt), sender, textAt: Math.max(at, senderAt) + 1 };
    });
  const named = (headers: Header[]): number => headers.filter(({ sender }) => sender).length;
  const [above, below] = [side(-1), side(1)];
  return named(above) >= named(below) ? above : below;
}

function senderIn(text: string): string {
  return ((FROM_TO.exec(text) ?? TO_ALL.exec(text))?.[1] ?? text).replace(/^~ ?/, '').trim();
}

/** The sender, where only its looks can show that it is one. Teams may add "(Guest)". */
function personIn(text: string): string | null {
  const sender = senderIn(text);
  return looksLikeName(sender.replace(/ ?[(|].*/, '')) ? sender : null;
}

/** Phones write unseen direction marks and narrow spaces. */
function tidy(text: string): string {
  return clipped(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}
