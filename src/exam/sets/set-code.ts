import { RaadlabError } from '../../errors/error.ts';
import { parseInteger } from '../../formats/numbers-in.ts';
import { numbersIn } from '../../guess/rules.ts';
import { Random, type RandomSource, type Seed } from '../../random/random.ts';

/** What a set of versions is made from: a set code such as `B4821`, or a whole number. */
export type SetSeed = Seed | string;

/** Consonants spell no words, and none of them looks like a digit. */
export const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

const LONGEST = 20;
const SET_CODE = /^\p{L}[\p{L}\d]*$/u;

export function drawLetters(count: number, random: RandomSource): string {
  return numbersIn({ low: 1, high: count })
    .map(() => LETTERS.charAt(random.randint(0, LETTERS.length - 1)))
    .join('');
}

export function freshSetCode(random: RandomSource = new Random()): string {
  return `${drawLetters(1, random)}${random.randint(1000, 9999)}`;
}

/** A set code in its one spelling: capitals, without spaces or dashes. */
export function parseSetCode(name: string, typed: unknown): string {
  const text = String(typed).trim();
  const code = text
    .replace(/[\s\p{Pd}]/gu, '')
    .normalize('NFKC')
    .toUpperCase();
  if (typeof typed === 'string' && code.length <= LONGEST && SET_CODE.test(code)) return code;
  throw new RaadlabError('not-a-set-code', { name, text, longest: LONGEST });
}

export function parseSetSeed(name: string, typed: string): string | bigint {
  return /^\s*(?:\p{L}|$)/u.test(typed) ? parseSetCode(name, typed) : parseInteger(name, typed);
}

/** A generator that is seeded with the UTF-8 bytes of `parts`, read as one number. */
export function randomFrom(...parts: readonly (string | number | bigint)[]): Random {
  const bytes = new TextEncoder().encode(parts.join(' '));
  return new Random(bytes.reduce((seed, byte) => 256n * seed + BigInt(byte), 0n));
}
