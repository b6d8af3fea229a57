// Finds the names in the text that stands next to a code.

import { clipped, type Entry } from './entry.ts';
import {
  couldBeName,
  hasPlainWords,
  isAddress,
  isPartOf,
  isPersonal,
  looksLikeName,
} from './names.ts';

/** How many characters from its code a name may start. */
const NEAR = 80;
const LINK_OR_COMMAND = /\S*:\/\/\S*|\S*code=|raadlab \w+ --\S+/gi;
const LIST_MARK = /^\s*\d+[.)]?\s/;
const PHRASE_BREAK = /[^\p{L}\p{M}\d'’.,@+_ -]+|\s-+(?:\s|$)|(?<=\p{L}{3})\.(?:\s|$)/u;
const INTRODUCTION =
  /(?:^(?:ik ben|ik heet|mijn naam is|groetjes|i am|i['’]m|my name is)|\bcode (?:van|from|of)) (.+?)(?: (?:en|and|is)\b.*)?$/i;
const CODE_FOLLOWS = /(?:['’]s)? code(?: is)?$/i;

/** The entry under `name`. If `other` could be its owner too, the user is to be told. */
export function named(entry: Entry, name: string | null, other: string | null): Entry {
  const isRival = name && other && isPersonal(other) && !isPartOf(other, name);
  return isRival ? { ...entry, name, passedOver: other } : { ...entry, name };
}

/** The name in the text on one side of a code: whoever speaks ("Bram: hoi"), or the only one there. */
export function nameIn(text: string): string | null {
  const plain = clipped(text.trimStart()).replace(LINK_OR_COMMAND, ';').replace(LIST_MARK, '');
  const speaker = plain.includes(':') ? namesIn(plain.slice(0, plain.indexOf(':'))) : [];
  const names = speaker.length > 0 ? speaker : namesIn(plain);
  return names.length === 1 ? (names[0] ?? null) : null;
}

/** The name in "Bram: ", which is how the homework page copies it in front of a code. */
export function labelEnding(text: string): string | null {
  const label = /:\s*$/.test(text)
    ? clipped(text.trimStart()).split(':').at(-2)?.trim().replace(CODE_FOLLOWS, '')
    : undefined;
  return label && looksLikeName(label) ? label : null;
}

/** What could be a name next to `code`, by a wider rule: for a caller that can test each. */
export function possibleNames(text: string, code: string): string[] {
  const [before = '', after = ''] = text.split(code, 2);
  const phrases = [
    ...before.slice(-NEAR).split(PHRASE_BREAK).reverse(),
    ...after.slice(0, NEAR).split(PHRASE_BREAK),
  ].flatMap((phrase) => [...phrase.split(','), phrase]);
  const names = phrases.flatMap((phrase) => {
    const words = bare(phrase).split(' ');
    const runs = words
      .map((word) => (hasPlainWords(word) ? ';' : word))
      .join(' ')
      .split(';');
    const parts = runs.map((run) => bare(run).replace(/^(?:van|from) /, '')).filter(Boolean);
    return parts.length > 0 && words.length <= 3 ? [...parts, bare(phrase)] : parts;
  });
  return [...new Set(names)].filter(couldBeName);
}

function namesIn(text: string): string[] {
  // Brackets hold a remark, unless there is nothing else: "Bram (Immo Noord)", "(Bram)".
  const outside = text.replace(/\([^)]*\)/g, ';');
  const phrases = (/\p{L}/u.test(outside) ? outside : text).split(PHRASE_BREAK).map(bare);
  const names = phrases
    .flatMap((phrase) => (looksLikeName(phrase) ? phrase : phrase.split(',').map(bare)))
    .map((phrase) => INTRODUCTION.exec(phrase)?.[1] ?? phrase.replace(CODE_FOLLOWS, ''))
    .filter(looksLikeName);
  return names.length > 0 ? names : phrases.filter(isAddress);
}

function bare(phrase: string): string {
  return phrase.replace(/^[\s,._-]+|[\s,_-]+$/g, '').replace(/ +/g, ' ');
}
