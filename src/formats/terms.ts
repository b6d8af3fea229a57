// What a sentence consists of, whatever its capitals, accents and punctuation.

/**
 * A minus is a sign only where it stands free: `1-6` is a range. A language's runtime finds the
 * numbers for a `reply` with this too, so it keeps to what all kinds of regular expression share.
 */
export const NUMERAL = String.raw`(?:(?<![0-9A-Za-z)-])-[€$£]?)?[0-9]+(?:[.,][0-9]+)*(?:e[-+][0-9]+)?`;

/** A number, a word, or a sign that may say something by itself, such as an arrow. */
const TERM = new RegExp(
  String.raw`(${NUMERAL}|#)|[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*|(\p{S})\2*`,
  'gu',
);

export function termsIn(text: string): { term: string; start: number; end: number }[] {
  return Array.from(text.matchAll(TERM), ({ 0: written, 1: numeral, 2: sign, index }) => ({
    term: numeral
      ? '#'
      : (sign ??
        written
          .normalize('NFD')
          .replace(/[\p{M}'’]/gu, '')
          .toLowerCase()),
    start: index,
    end: index + written.length,
  }));
}

/** The same for phrases that differ only in numbers, capitals, accents and punctuation. */
export function keyOf(phrase: string): string {
  return termsIn(phrase)
    .map(({ term }) => term)
    .join(' ');
}
