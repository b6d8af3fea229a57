// Tells a name from the other things that people write next to a code.

import { clipped, type Entry } from './entry.ts';

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Everyday Dutch and English words. No name starts with one. */
const PLAIN_WORDS = wordSet(`
  ik mij mijn mijne m'n je jij jouw jullie we wij hij zij dit dat deze hier hierbij daar is was zijn
  heb heeft had een en of maar ook nog niet geen wel met door voor om naar nu zo dus weer echt heel toch
  hoi hey hé hallo dag goedemorgen goedemiddag groet groetjes groeten mvg bedankt dank dankjewel
  alsjeblieft alstublieft voila voilà ziezo oeps ja nee oké klaar gelukt gedaan eindelijk opnieuw
  leuk saai moeilijk makkelijk lastig goed prima top super nieuwe juiste eerste tweede laatste
  naam namen code codes trainingscode resultaat resultaten uitslag antwoord poging ronde groep klas
  totaal opmerking deelnemers iedereen vandaag gisteren morgen
  huiswerk huiswerkcode wiskunde opgave opdracht punten
  maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
  i i'm me my mine you your it it's this that here here's there are am have got and or but not no yes
  by with for to at from again too hi hello thanks thank cheers regards please sorry oops ok okay done
  finished finally fun nice good great easy hard difficult boring new first second last final
  name names result results answer attempt try round group class training total score link
  homework maths points
  everyone today yesterday monday tuesday wednesday thursday friday saturday sunday
`);
const PARTICLES = wordSet(`van de den der het ten ter te 't in op von el al da di du la le`);

const NAME = /^['’]?\p{L}[\p{L}\p{M}\d'’. -]{1,59}$/u;
/** After a first name, a word with a capital is a surname, whatever else it means: Sam Goed. */
const SURNAME = /(?<=\p{L}\.?[ -])\p{Lu}\p{L}+/gu;
const MOST_WORDS = 5;
/** How many characters from its code a name may start. */
const NEAR = 80;
const ADDRESS = /^[^\s@]+@[^\s@]+\.\p{L}+$/u;
const NOBODY = /^(?:anonymous|anoniem|onbekend|unknown|n\.?v\.?t\.?|n\/a|[^\p{L}\d]*)$/iu;

const LINK_OR_COMMAND = /\S*:\/\/\S*|\S*code=|raadlab \w+ --\S+/gi;
const LIST_MARK = /^\s*\d+[.)]?\s/;
const PHRASE_BREAK = /[^\p{L}\p{M}\d'’.,@+_ -]+|\s-+(?:\s|$)|(?<=\p{L}{3})\.(?:\s|$)/u;
const INTRODUCTION =
  /(?:^(?:ik ben|ik heet|mijn naam is|groetjes|i am|i['’]m|my name is)|\bcode (?:van|from|of)) (.+?)(?: (?:en|and|is)\b.*)?$/i;
const CODE_FOLLOWS = /(?:['’]s)? code(?: is)?$/i;

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{M}']+/gu) ?? []
  );
}

/** One name, however its capitals and spaces were typed. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

export function hasPlainWords(text: string): boolean {
  return wordsOf(text.replace(SURNAME, '')).some((word) => PLAIN_WORDS.has(word));
}

export function isAddress(text: string): boolean {
  return text.includes('@') && ADDRESS.test(text);
}

/** A phone number or an address stands for a person, but is not what they call themselves. */
export function isPersonal(name: string): boolean {
  return /\p{L}/u.test(name) && !isAddress(name);
}

/** Whether a cell is empty, or holds what a form writes where it knows no name. */
export function isNobody(text: string): boolean {
  return NOBODY.test(text);
}

/** By its letters alone. Also "Claes, Bram". */
export function couldBeName(text: string): boolean {
  return NAME.test(text.replace(', ', ' ')) && !isNobody(text);
}

/** Up to two words may lack their capital; more than that is a sentence. */
export function looksLikeName(text: string): boolean {
  if (!couldBeName(text) || hasPlainWords(text)) return false;
  const words = mainWordsOf(text);
  const lowerCase = words.filter((word) => /^\p{Ll}/u.test(word));
  return words.length > 0 && words.length <= MOST_WORDS && lowerCase.length <= 2;
}

export function isCapitalised(name: string): boolean {
  return mainWordsOf(name).every((word) => !/^\p{Ll}+$/u.test(word));
}

function mainWordsOf(name: string): string[] {
  return name.split(/ +/).filter((word) => !PARTICLES.has(word.replace('’', "'")));
}

/** "Bram" is part of "Claes, Bram", and his sister Roos Claes is not. */
export function isPartOf(part: string, whole: string): boolean {
  const words = wordsOf(whole);
  return wordsOf(part).length > 0 && wordsOf(part).every((word) => words.includes(word));
}

/** The entry under `name`. If `other` could be its owner too, the user is to be told. */
export function named(entry: Entry, name: string | null, other: string | null): Entry {
  const isRival = name && other && isPersonal(other) && !isPartOf(other, name);
  return isRival ? { ...entry, name, passedOver: other } : { ...entry, name };
}

/** How someone who is listed as "Claes, Bram (4B)" may have typed their name. */
export function spellingsOf(listed: string): string[] {
  const name = listed
    .replace(/[(|].*/, '')
    .split(',')
    .reverse()
    .join(' ')
    .trim();
  return [...new Set([listed, name, name.replace(/\s.*/, '')])];
}

export function shareAWord(one: string, other: string): boolean {
  const words = wordsOf(one).filter((word) => !PARTICLES.has(word));
  return wordsOf(other).some((word) => words.includes(word));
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
    ? clipped(text.trimStart()).split(':').at(-2)?.trim()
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
