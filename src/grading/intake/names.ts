// What the name of a file or a folder says about it.

import { ZIP } from './hand-in.ts';
import type { WorkTraits } from './traits.ts';

/** How much a name looks like a person's. */
export const LIKENESS = {
  /** `Opgave`, `main`, `Klas 4B` */
  nobody: 0,
  /** `a`, `7`, `v2`, `oef_jan` */
  unclear: 1,
  /** `jan`, `r0123456`, `Groep 3` */
  handle: 2,
  /** `Jan`, `jan smit` */
  firstName: 3,
  /** `Jan Smit`, `van der Berg` */
  fullName: 4,
} as const;

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const CLASS_WORDS = wordSet(`klas klassen class classes jaar graad leerjaar schooljaar year grade
  period periode section havo vwo vmbo aso tso meneer mevrouw juf mr mrs ms`);
const EXERCISE_WORDS = wordSet(`oefening oefeningen oef opdracht opdrachten opgave opgaven taak
  reeks deel week les hoofdstuk toets examen huiswerk exercise exercises ex assignment assignments
  task series part lesson chapter exam homework lab`);
const GROUP_WORDS = wordSet('groep group team leerling student deelnemer participant');
const OTHER_WORDS = wordSet(`main app program programma code script src lib project module modules
  utils helper helpers hulp functies functions test tests demo untitled naamloos mijn my
  oplossing oplossingen solution solutions model modeloplossing antwoorden answers voorbeeld example
  start starter startcode template sjabloon versie version poging attempt oud old nieuw new final
  definitief kopie copy backup werk work map folder bestanden files data docs document images
  export download downloads archief archive inzending inzendingen submission submissions ingeleverd
  leerlingen students informatica programmeren programming readme leesmij license index info uitleg
  instructies instructions verslag report notes notities rubric beoordeling feedback cijfers punten
  grades scores resultaten results klaslijst planning screenshot schermafbeelding logo`);

/** `4B`, `5WEb`, `H4a`. */
const CLASS_CODE = /^(\d ?[a-z]{1,5}\d?|[a-z]\d[a-z])(?![\p{L}\d])/iu;
/** `HogerOfLager2` has four words, and `O'Neil` one. */
const WORD = /\p{Lu}?[\p{Ll}\p{Lo}\p{M}'’]+|[\p{Lu}'’]+(?!\p{Ll})|\d+/gu;

/** A name without what differs between typing it and a platform's file name for it. */
export function plain(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

export interface Names {
  /** A file's or a ZIP's name without its extension. */
  readonly stem: (file: string) => string;
  /** One of `LIKENESS`. */
  readonly likeness: (name: string) => number;
  readonly isClass: (folder: string) => boolean;
  /** What is left of a folder's name without the exercise: nothing of `Deel 2`, all of `4B`. */
  readonly withoutExercise: (folder: string) => string;
}

/** `exercise` is the teacher's own name for the assignment, if they gave one. */
export function namesFor({ language, words }: WorkTraits, exercise?: string): Names {
  const isExerciseWord = (word: string): boolean =>
    EXERCISE_WORDS.has(word) || words.includes(word);
  const isCommon = (word: string): boolean =>
    isExerciseWord(word) ||
    CLASS_WORDS.has(word) ||
    OTHER_WORDS.has(word) ||
    language.words.includes(word);
  const isTheExercise = (name: string): boolean =>
    exercise !== undefined && plain(name) === plain(exercise);
  const isClass = (name: string): boolean =>
    CLASS_CODE.test(name) || CLASS_WORDS.has(wordsOf(name)[0] ?? '');

  const likenessOf = (name: string): number => {
    if (isTheExercise(name) || isClass(name)) return LIKENESS.nobody;
    const lower = wordsOf(name);
    if (GROUP_WORDS.has(lower[0] ?? '')) return LIKENESS.handle;
    // A name comes first: `Jan Smit - opdracht 2` is Jan's.
    const end = lower.findIndex(isCommon);
    if (end !== 0) return shapeOf(name, name.match(WORD)?.slice(0, end < 0 ? undefined : end));
    const namesMore = lower.some((word) => /^\D\D/.test(word) && !isCommon(word));
    return namesMore ? LIKENESS.unclear : LIKENESS.nobody;
  };
  const known = new Map<string, number>();
  return {
    stem: (file) =>
      file.replace(language.extension.test(file) ? language.extension : /\.\w{1,7}$/, ''),
    likeness: (name) => known.get(name) ?? known.set(name, likenessOf(name)).get(name) ?? 0,
    isClass,
    withoutExercise: (folder) => {
      const all = wordsOf(folder);
      const namesClass = all.some((word) => CLASS_WORDS.has(word)) || /\d[a-z]\b/i.test(folder);
      if (namesClass || !all.some(isExerciseWord)) return folder;
      return all.filter((word) => !isExerciseWord(word) && /\D/.test(word)).join(' ');
    },
  };
}

/** A ZIP counts as a folder of the same name. */
export function folderName(step: string): string {
  return step.replace(ZIP, '');
}

function wordsOf(name: string): string[] {
  return (name.match(WORD) ?? []).map((word) => word.toLowerCase());
}

function shapeOf(name: string, words: readonly string[] = []): number {
  const letters = words.filter((word) => /\D/.test(word));
  const isCapital = (word = ''): boolean => /^[\p{Lu}\p{Lo}]/u.test(word);
  if (!letters.some((word) => word.length > 1)) {
    return /\d{3}|^[a-uw-z]\d/i.test(name) ? LIKENESS.handle : LIKENESS.unclear;
  }
  if (letters.length > 1 && isCapital(letters.at(-1))) return LIKENESS.fullName;
  const isSpelledOut = letters.length > 1 && name.includes(' ');
  return isCapital(letters[0]) || isSpelledOut ? LIKENESS.firstName : LIKENESS.handle;
}
