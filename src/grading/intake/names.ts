// What the name of a file or a folder says about it.

import { CLASS_WORDS, EXERCISE_WORDS, GROUP_WORDS, OTHER_WORDS } from './common-words.ts';
import { ZIP } from './hand-in.ts';
import type { WorkTraits } from './traits.ts';

/** How much a name looks like a person's. */
export const LIKENESS = {
  /** `Opgave`, `main`, `Klas 4B` */
  nobody: 0,
  /** `a`, `7`, `oef_jan` */
  unclear: 1,
  /** `jan`, `r0123456`, `Groep 3` */
  handle: 2,
  /** `Jan`, `jan smit` */
  firstName: 3,
  /** `Jan Smit`, `van der Berg` */
  fullName: 4,
} as const;

/** `4B`, `5WEb`, `H4a`. */
const CLASS_CODE = /^(\d ?[a-z]{1,5}\d?|[a-z]\d[a-z])(?![\p{L}\d])/iu;
/** A version, or a school year. */
const NO_NAME = /^(v\d+|(20)?\d\d ?[-_] ?(20)?\d\d)$/i;
/** `RaadHetWoord2` has four words, and `O'Neil` one. */
const WORD = /\p{Lu}?[\p{Ll}\p{Lo}\p{M}'’]+|[\p{Lu}'’]+(?!\p{Ll})|\d+/gu;
/** Shorter words turn up in people's names by chance. */
const LONG_WORD = [...EXERCISE_WORDS, ...OTHER_WORDS].filter(({ length }) => length > 4).join('|');
const COMPOUND = new RegExp(`^(${LONG_WORD}).{4}|.{4}(${LONG_WORD})$`, 'i');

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
  /** Whether a short common word may be a first name here, as in `Les Smith`. */
  readonly mayBeFullName: (name: string) => boolean;
  /** Whether it is written as a full name is, and holds no word for an exercise. */
  readonly isWrittenInFull: (name: string) => boolean;
  /** Whether it is one word that is built on a common one, as `Puntenlijst` is. */
  readonly isCompound: (name: string) => boolean;
  /** Its words without the common ones. */
  readonly ownWords: (name: string) => string[];
  readonly isClass: (folder: string) => boolean;
  /** What is left of a folder's name without the exercise: nothing of `Deel 2`, all of `4B`. */
  readonly withoutExercise: (folder: string) => string;
}

/** `exercise` is the teacher's own name for the assignment, if they gave one. */
export function namesFor({ language, words }: WorkTraits, exercise?: string): Names {
  const isExerciseWord = (word: string): boolean =>
    EXERCISE_WORDS.has(word) || words.includes(word);
  const common = new Set([
    ...EXERCISE_WORDS,
    ...CLASS_WORDS,
    ...OTHER_WORDS,
    ...words,
    ...language.words,
  ]);
  const isCommon = (word: string): boolean => common.has(word.toLowerCase());
  const isTheExercise = (name: string): boolean =>
    exercise !== undefined && plain(name) === plain(exercise);
  const isClass = (name: string): boolean =>
    CLASS_WORDS.has(wordsOf(name)[0] ?? '') ||
    (CLASS_CODE.test(name) && likenessOf(name) < LIKENESS.fullName);

  const likenessOf = (name: string): number => {
    const words = name.replace(CLASS_CODE, '').match(WORD) ?? [];
    const first = words[0]?.toLowerCase() ?? '';
    if (isTheExercise(name) || CLASS_WORDS.has(first) || NO_NAME.test(name)) return LIKENESS.nobody;
    if (GROUP_WORDS.has(first)) return LIKENESS.handle;
    // A name comes first, or after the class: `Jan Smit - opdracht 2` and `4B Jan Smit` are Jan's.
    const end = words.findIndex(isCommon);
    const shape = shapeOf(name, words.slice(0, end < 0 ? undefined : end));
    if (shape === LIKENESS.fullName || (end !== 0 && !CLASS_CODE.test(name))) return shape;
    const rest = words.filter((word) => /^\D\D/.test(word) && !isCommon(word));
    if (rest.length === 0) return LIKENESS.nobody;
    return shapeOf(name, rest) === LIKENESS.fullName ? LIKENESS.handle : LIKENESS.unclear;
  };
  const known = new Map<string, number>();
  return {
    stem: (file) =>
      file.replace(language.extension.test(file) ? language.extension : /\.\w{1,7}$/, ''),
    likeness: (name) => known.get(name) ?? known.set(name, likenessOf(name)).get(name) ?? 0,
    mayBeFullName: (name) =>
      /^\p{Lu}\p{Ll}{1,2} \p{Lu}\p{Ll}+$/u.test(name) &&
      !isClass(name) &&
      likenessOf(name) > LIKENESS.nobody,
    isWrittenInFull: (name) =>
      /^\p{Lu}\D*[ _]\p{Lu}\D+$/u.test(name) &&
      likenessOf(name) > LIKENESS.nobody &&
      !wordsOf(name).some(isExerciseWord),
    isCompound: (name) => wordsOf(name).length === 1 && COMPOUND.test(name),
    ownWords: (name) => (name.match(WORD) ?? []).filter((word) => !isCommon(word)),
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

function shapeOf(name: string, words: readonly string[]): number {
  const letters = words.filter((word) => /\D/.test(word));
  const isCapital = (word = ''): boolean => /^[\p{Lu}\p{Lo}]/u.test(word);
  if (!letters.some((word) => word.length > 1)) {
    return /\d{3}|^[a-z]\d/i.test(name) ? LIKENESS.handle : LIKENESS.unclear;
  }
  if (letters.length > 1 && isCapital(letters.at(-1))) return LIKENESS.fullName;
  const isSpelledOut = letters.length > 1 && name.includes(' ');
  return isCapital(letters[0]) || isSpelledOut ? LIKENESS.firstName : LIKENESS.handle;
}
