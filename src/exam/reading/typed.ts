// Numbers and lists as pupils type them. Whatever is in doubt reads as undefined.

import { inDigits } from './number-words.ts';

/** Longer than any answer, also with n at its limit. */
const LONGEST = 2000;

const GROUPED = String.raw`[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:,\d{3})+)(?!\d)`;
/** 1.000 or 1,000 is a thousand; 12.5 and 12,5 have decimals. */
export const NUMBER = String.raw`(?:${GROUPED}|\d+(?:[.,]\d+)?)`;

export const IS_NUMBER = new RegExp(`^-?${NUMBER}$`);
const IS_GROUPED = new RegExp(`^${GROUPED}$`);
const LIST_BREAK = /\s*(?:[;→>-]|[,.](?=\s))\s*|\s+/;

/** One spelling for what keyboards and word processors write in several ways. */
export function tidied(typed: string): string | undefined {
  if (typed.length > LONGEST) return undefined;
  const plain = typed
    .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKD')
    .toLowerCase()
    // Only letters lose their marks, since ≠ without its stroke is the opposite.
    .replace(/\p{Cf}|(?<=\p{L})\p{M}+/gu, '')
    .normalize()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ');
  return inDigits(plain)
    .replace(/(?<=\d)(?:e|de|ste|st|nd|rd|th)\b(?![+-])/g, '')
    .replace(/ plus (?=\d)/g, ' + ')
    .replace(/-+>|=>|⇒/g, '→')
    .replaceAll('<=', '≤')
    .replaceAll('>=', '≥')
    .replaceAll('**', '^')
    .replace(/(?<=\d) ?[*x×·] ?(?=\d)/g, '×')
    .replace(/[ .,;!?]+$/, '')
    .trim()
    .replace(/^\$(.+)\$$/, '$1');
}

/** The value of a match of `NUMBER`. What would pass `largest` has decimals, not thousands. */
export function valueOf(number: string, largest = Infinity): number {
  const whole = Number(number.replace(/\D/g, ''));
  return IS_GROUPED.test(number) && whole <= largest ? whole : Number(number.replace(',', '.'));
}

/**
 * Whole numbers with commas, spaces, dashes or arrows between them. "500,250" is one number only
 * where numbers up to `largest` can be that large.
 */
export function wholeNumbersIn(text: string, largest: number): number[] | undefined {
  // "2,0" may be two numbers or one.
  if (/\d,00?(?!\d)/.test(text)) return undefined;
  const numbers = text
    .replace(/^[([{](.*)[)\]}]$/, '$1')
    .replace(/ ,/g, ', ')
    .split(LIST_BREAK)
    .flatMap((item) => (IS_GROUPED.test(item) && valueOf(item) <= largest ? item : item.split(',')))
    .map((item) => (/^\d+$/.test(item) || IS_GROUPED.test(item) ? valueOf(item) : NaN));
  return numbers.some(Number.isNaN) ? undefined : numbers;
}

/** Each number once, the smallest first. */
export function distinct(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function areEqual(one: readonly number[], other: readonly number[]): boolean {
  return one.join() === other.join();
}
