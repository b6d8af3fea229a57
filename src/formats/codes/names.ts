// Tells a name from the other things that people write next to a code.

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Everyday Dutch and English words. No name starts with one. */
const PLAIN_WORDS = wordSet(`
  ik mij mijn mijne m'n je jij jouw jullie we wij hij zij dit dat deze hier hierbij daar is was zijn
  heb heeft had een en of maar ook nog niet geen wel met door voor om naar nu zo dus weer echt heel toch
  hoi hey hé hallo dag goedemorgen goedemiddag groet groetjes groeten mvg bedankt dank dankjewel
  alsjeblieft alstublieft voila voilà ziezo oeps ja nee oké klaar gelukt gedaan eindelijk opnieuw
  leuk saai moeilijk makkelijk lastig goed prima top super nieuwe juiste eerste tweede laatste
  naam namen resultaat resultaten uitslag antwoord poging ronde groep klas
  totaal opmerking deelnemers iedereen vandaag gisteren morgen
  huiswerk wiskunde opgave opdracht punten uitkomst huis huizen spel oefening beste fijn fijne
  maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
  i i'm me my mine you your it it's this that here here's there are am have got and or but not no yes
  by with for to at from again too hi hello thanks thank cheers regards please sorry oops ok okay done
  finished finally fun nice good great easy hard difficult boring new first second last final
  name names result results answer attempt try round group class training total score link
  homework maths points houses game exercise dear
  everyone today yesterday monday tuesday wednesday thursday friday saturday sunday
`);
const PARTICLES = wordSet(`van de den der het ten ter te 't in op von el al da di du la le`);

const NAME = /^['’]?\p{L}[\p{L}\p{M}\d'’. -]{1,59}$/u;
/** After a first name, a word with a capital is a surname, whatever else it means: Sam Goed. */
const SURNAME = /(?<=\p{L}\.?[ -])\p{Lu}\p{L}+/gu;
const MOST_WORDS = 5;
const ADDRESS = /^[^\s@]+@[^\s@]+\.\p{L}+$/u;
const NOBODY = /^(?:anonymous|anoniem|onbekend|unknown|n\.?v\.?t\.?|n\/a|[^\p{L}\d]*)$/iu;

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
  return wordsOf(text.replace(SURNAME, '')).some(
    (word) => PLAIN_WORDS.has(word) || /codes?$/.test(word),
  );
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

/** How someone who is listed as "Claes, Bram (4B)" or "Claes Bram 4B" may have typed their name. */
export function spellingsOf(listed: string): string[] {
  const name = listed
    .replace(/[(|].*| \S*\d\S*$/, '')
    .split(',')
    .reverse()
    .join(' ')
    .trim();
  const turned = listed.includes(',') ? name : name.replace(/^(.+) (\S+)$/, '$2 $1');
  return [...new Set([listed, name, turned, name.replace(/\s.*/, '')])];
}

export function shareAWord(one: string, other: string): boolean {
  const words = wordsOf(one).filter((word) => !PARTICLES.has(word));
  return wordsOf(other).some((word) => words.includes(word));
}
