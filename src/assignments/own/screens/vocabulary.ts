// A teacher's list of phrases, and finding them in a sentence.

import { keyOf, termsIn } from '../../../formats/terms.ts';

/** What a phrase stands for. Null is nothing. */
export type Meaning = string | number | null;

export type Phrases = readonly (readonly [phrase: string, meaning: Meaning])[];

export interface Found {
  readonly meaning: Meaning;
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
    const isTaken = terms.map(() => false);
    const found: (Found & { size: number })[] = [];
    for (let size = Math.min(this.#longest, terms.length); size > 0; size--) {
      for (let at = 0; at + size <= terms.length; at++) {
        const some = terms.slice(at, at + size);
        const meaning = this.#meanings.get(some.map(({ term }) => term).join(' '));
        if (meaning === undefined || isTaken.slice(at, at + size).includes(true)) continue;
        isTaken.fill(true, at, at + size);
        found.push({ meaning, size, start: some[0]?.start ?? 0, end: some.at(-1)?.end ?? 0 });
      }
    }
    const [first, second] = found.filter(({ meaning }) => meaning !== null);
    const hasOwnWords = terms.some(({ term }, at) => term !== '#' && !isTaken[at]);
    return {
      key: terms.map(({ term }) => term).join(' '),
      found: found.sort((a, b) => a.start - b.start),
      isOpen: hasOwnWords && !second && (first?.size ?? 1) === 1,
    };
  }
}
