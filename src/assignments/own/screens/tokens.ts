// All in a screen that could be a fact. A token's slot is its place in the work's own sentences,
// which is the same in every run.

import { NUMERAL } from '../../../formats/terms.ts';
import { linesOf, textIn } from './transcript.ts';
import type { Vocabulary } from './vocabulary.ts';

export const SENTENCE_END = String.raw`(?<=[.!?])\s+`;
/** What only lines things up or draws a rule. `$1` stays of it. */
export const FILLER = String.raw`\s+|([^#\s])\1+`;

export const DOMAINS = ['numbers', 'words'] as const;
export type Domain = (typeof DOMAINS)[number];

export type Token = {
  readonly slot: string;
  readonly domain: Domain;
  /** Its sentence, with the numbers masked. */
  readonly sentence: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
} &
  /** An `isOption` overlaps others, and is one more way to read the work. The model is not read so. */
  (
    | { readonly kind: 'numeral'; readonly numeral: string; readonly isOption?: true }
    | { readonly kind: 'phrase'; readonly meaning: string | number }
    /** A phrase inside a longer one. Work may show its meaning beside the `outer`, but never instead. */
    | { readonly kind: 'inner'; readonly meaning: string | number; readonly outer: string | number }
    /** A whole sentence, which might mean what the list does not say. */
    | { readonly kind: 'open' }
  );

const [NUMERALS, ENDS, FILLERS] = [NUMERAL, SENTENCE_END, FILLER].map(
  (source) => new RegExp(source, 'gu'),
) as [RegExp, RegExp, RegExp];

/** `3 628 800` may be one number, and in `is-3` the dash a minus. */
const OPTIONS =
  /(?<![\d.,])-?\d{1,3}(?:\p{Zs}\d{3})+(?:[.,]\d+)?(?!\d)|(?<=\p{L})-\d+(?:[.,]\d+)?/gu;

/** Two bare `print(n)` have one sentence, so the place of the call is part of a number's slot. */
export function numeralSlot(place: string, masked: string, position: number): string {
  return `${place} ${masked.replace(FILLERS, '$1')} ${position}`;
}

/** Finds the tokens of screens. Runs repeat most of their lines, so it keeps what it found. */
export class Tokenizer {
  readonly #lines = new Map<string, readonly Token[]>();
  readonly #screens = new Map<string, readonly Token[]>();
  readonly #wholes = new Map<string, readonly Token[]>();

  constructor(readonly vocabulary: Vocabulary) {}

  tokensIn(screen: string): readonly Token[] {
    return remembered(this.#screens, screen, () =>
      linesOf(screen).flatMap(({ text, place }, line) =>
        remembered(this.#lines, `${line} ${place} ${text}`, () => this.#inLine(text, place, line)),
      ),
    );
  }

  /** With `compare: text`, a screen is one phrase that means itself. */
  whole(screen: string): readonly Token[] {
    const at = { sentence: '', line: 0, start: 0, end: 0 };
    return remembered(this.#wholes, screen, () => [
      { kind: 'phrase', domain: 'words', slot: 'text', meaning: textIn(screen), ...at },
    ]);
  }

  #inLine(text: string, place: string, line: number): Token[] {
    let searchFrom = 0;
    return text.split(ENDS).flatMap((written) => {
      const offset = text.indexOf(written, searchFrom);
      searchFrom = offset + written.length;
      const masked = written.replace(NUMERALS, '#');
      const sentence = masked.replace(/\s+/g, ' ').trim();
      const at = (start: number, end: number) => ({
        sentence,
        line,
        start: offset + start,
        end: offset + end,
      });
      const { key, found, isOpen } = this.vocabulary.read(written);

      const numerals = Array.from(
        written.matchAll(NUMERALS),
        ({ 0: numeral, index }, position): Token => ({
          kind: 'numeral',
          domain: 'numbers',
          slot: numeralSlot(place, masked, position),
          numeral,
          ...at(index, index + numeral.length),
        }),
      );
      const options = Array.from(
        written.matchAll(OPTIONS),
        ({ 0: numeral, index }, position): Token => ({
          kind: 'numeral',
          domain: 'numbers',
          slot: `+ ${numeralSlot(place, masked, position)}`,
          numeral: numeral.replace(/\s/g, ''),
          isOption: true,
          ...at(index, index + numeral.length),
        }),
      );
      const phrases = found.flatMap(({ meaning: outer, inner, start, end }, position): Token[] => {
        if (outer === null) return [];
        const of = (meaning: string | number, mark: string) => {
          const isNumber = typeof meaning === 'number';
          const slot = `${mark} ${key} = ${meaning}${isNumber ? ` ${position}` : ''}`;
          return {
            domain: isNumber ? 'numbers' : 'words',
            slot,
            meaning,
            ...at(start, end),
          } as const;
        };
        return [
          { kind: 'phrase', ...of(outer, '=') },
          ...inner
            .filter((meaning) => typeof meaning === 'string' || typeof outer === 'string')
            .map((meaning): Token => ({ kind: 'inner', outer, ...of(meaning, `< ${outer}`) })),
        ];
      });
      const domains: Domain[] = !isOpen
        ? []
        : numerals.length > 0
          ? ['words']
          : ['words', 'numbers'];
      const open = domains.map((domain): Token => ({
        kind: 'open',
        domain,
        slot: `? ${key} ? ${domain}`,
        ...at(0, written.length),
      }));
      return [...numerals, ...options, ...phrases, ...open].sort((a, b) => a.start - b.start);
    });
  }
}

/** Enough for any dialogue that repeats itself. One that does not must not fill the memory. */
const MOST_REMEMBERED = 20_000;

export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (known.has(key)) return known.get(key) as Value;
  if (known.size >= MOST_REMEMBERED) known.clear();
  const value = make();
  known.set(key, value);
  return value;
}
