import type { Language } from './language.ts';

const MARKS = { en: { decimal: '.', group: ',' }, nl: { decimal: ',', group: '.' } };

// Intl.NumberFormat would do, but loading its data takes longer than a whole default comparison.

/**
 * A number for people: at most `decimals` decimals, without trailing zeros. Digits are grouped
 * from five on, so that 9999 and 1120 stand as the exercises write them.
 */
export function formatNumber(value: number | bigint, language: Language, decimals = 6): string {
  const digits = typeof value === 'bigint' ? String(value) : String(+value.toFixed(decimals));
  return localise(digits, language);
}

/** A number with exactly `decimals` decimals, for a column. */
export function formatFixed(value: number, language: Language, decimals: number): string {
  return localise((+value.toFixed(decimals)).toFixed(decimals), language);
}

/** A share as a percentage. It reads 0% or 100% only where it is exactly that. */
export function formatShare(share: number, language: Language): string {
  if (share > 0 && share < 0.0005) return `<${formatNumber(0.1, language)}%`;
  if (share < 1 && share >= 0.9995) return `>${formatNumber(99.9, language)}%`;
  return `${formatNumber(share * 100, language, 1)}%`;
}

/** A number for a spreadsheet: every digit, no grouping. */
export function formatPlain(value: number, language: Language): string {
  return String(value).replace('.', MARKS[language].decimal);
}

function localise(digits: string, language: Language): string {
  const { decimal, group } = MARKS[language];
  return digits
    .replace('.', decimal)
    .replace(/(?<=^-?)\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, group));
}
