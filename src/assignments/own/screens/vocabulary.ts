// A teacher's list of phrases, and finding them in a sentence.

import { keyOf, termsIn } from '../../../formats/terms.ts';

/** What a phrase stands for. Null is nothing. */
export type Meaning = string | number | null;

export type Phrases = readonly (readonly [phrase: string, meaning: Meaning])[];

export interface Found {
  readonly meaning: Meaning;
  /** The other meanings of shorter phrases inside it. */
  readonly inner: readonly (string | number)[];
  readonly start: number;
  readonly end: number;
}

export interface Wording {
  /** The same for sentences that differ only in numbers, capitals, accents and punctuation. */
  readonly key: string;
  readonly found: readonly Found[];
  /** Whether the list leaves room for it to mean something else. */
  readonly isOpen: boolean;
}

/** A meaning that is written as a number is that number. */
export function meaningOf(name: string): string | number {
  return /^-?\d+(\.\d+)?$/.test(name) ? Number(name) : name;
}

export class Vocabulary {
  readonly #meanings: ReadonlyMap<string, Meaning>;
  readonly #longest: number;

  /** Of two equal phrases, the later one counts. */
  constructor(readonly phrases: Phrases) {
    this.#meanings = new Map(phrases.map(([phrase, meaning]) => [keyOf(phrase), meaning]));
    this.#longest = Math.max(0, ...[...this.#meanings.keys()].map((key) => key.split(' ').length));
  }

  get meanings(): (string | number)[] {
    return [...new Set(this.#meanings.values())].filter((meaning) => meaning !== null);
  }

  /** Whole phrases, the longest first. */
  read(sentence: string): Wording {
    const terms = termsIn(sentence);
    const matches = this.#match(terms.map(({ term }) => term));
    const found = matches.map(({ meaning, at, words }) => ({
      meaning,
      inner: this.#match(words, words.length - 1).flatMap((one) =>
        one.meaning === null || one.meaning === meaning ? [] : one.meaning,
      ),
      start: terms[at]?.start ?? 0,
      end: terms[at + words.length - 1]?.end ?? 0,
    }));
    const [first, second] = matches.filter(({ meaning }) => meaning !== null);
    const hasOwnWords = terms.some(({ term }, at) => term !== '#' && !isIn(matches, at));
    return {
      key: terms.map(({ term }) => term).join(' '),
      found: found.sort((a, b) => a.start - b.start),
      isOpen: hasOwnWords && !second && (first?.words.length ?? 1) === 1,
    };
  }

  #match(terms: readonly string[], longest = this.#longest): Match[] {
    const matches: Match[] = [];
    for (let size = Math.min(longest, terms.length); size > 0; size--) {
      for (let at = 0; at + size <= terms.length; at++) {
        const words = terms.slice(at, at + size);
        const meaning = this.#meanings.get(words.join(' '));
        if (meaning !== undefined && !words.some((_, one) => isIn(matches, at + one)))
          matches.push({ meaning, at, words });
      }
    }
    return matches;
  }
}

interface Match {
  readonly meaning: Meaning;
  readonly at: number;
  readonly words: readonly string[];
}

function isIn(matches: readonly Match[], term: number): boolean {
  return matches.some(({ at, words }) => term >= at && term < at + words.length);
}
