export const LANGUAGES = ['nl', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language for a locale such as `nl_BE.UTF-8` or `en-GB`: Dutch for Dutch, else English. */
export function languageOf(locale: string): Language {
  return /^nl(?![a-z])/i.test(locale) ? 'nl' : 'en';
}
