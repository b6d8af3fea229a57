import type { Language } from './language.ts';
import { formatFixed, formatNumber, formatShare } from './numbers.ts';

export type Translated<Text> = Readonly<Record<Language, Text>>;

/** How one language writes numbers and lists. */
export interface Style {
  readonly number: (value: number | bigint, decimals?: number) => string;
  readonly fixed: (value: number, decimals: number) => string;
  readonly share: (share: number) => string;
  /** "1 turn", "2 turns". */
  readonly count: (value: number, one: string, many: string) => string;
  /** "2, 3 and 4". */
  readonly all: (items: readonly (string | number)[]) => string;
  /** "2, 3 or 4". */
  readonly either: (items: readonly (string | number)[]) => string;
}

function style(language: Language, and: string, or: string): Style {
  const number: Style['number'] = (value, decimals) => formatNumber(value, language, decimals);
  const list = (word: string) => (items: readonly (string | number)[]) => {
    const words = items.map((item) => (typeof item === 'number' ? number(item) : item));
    const last = words.pop() ?? '';
    return words.length > 0 ? `${words.join(', ')} ${word} ${last}` : last;
  };
  return {
    number,
    fixed: (value, decimals) => formatFixed(value, language, decimals),
    share: (share) => formatShare(share, language),
    count: (value, one, many) => `${number(value)} ${value === 1 ? one : many}`,
    all: list(and),
    either: list(or),
  };
}

export const STYLES: Translated<Style> = {
  en: style('en', 'and', 'or'),
  nl: style('nl', 'en', 'of'),
};

/** A topic's sentences. The English sets the shape, so a missing translation is a type error. */
export function translated<Text>(
  en: (style: Style) => Text,
  nl: (style: Style) => NoInfer<Text>,
): Translated<Text> {
  // Made at first use: a short run needs few topics, and one language.
  const made: { en?: Text; nl?: Text } = {};
  return {
    get en() {
      return (made.en ??= en(STYLES.en));
    },
    get nl() {
      return (made.nl ??= nl(STYLES.nl));
    },
  };
}

export function inEachLanguage<Text>(word: (language: Language) => Text): Translated<Text> {
  return { en: word('en'), nl: word('nl') };
}
