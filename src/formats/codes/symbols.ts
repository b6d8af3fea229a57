// What all codes share: a letter for the format, 60 bits of content and a checksum. Users keep
// codes, so this is fixed: see docs/training.md.

import { RaadlabError } from '../../errors/error.ts';
import type { CodeName } from '../../errors/topics/training.ts';
import { CODE_LENGTH, hasPrefix, symbolsOf } from './scan.ts';

/** The first symbols of each kind of code: a letter for each format, from format 1 on. */
export const PREFIXES = { training: 'R', homework: 'HJ' } as const;

/** Five bits a symbol. 0, 1, I and O are left out, as they are taken for each other. */
const SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const ONLY_SYMBOLS = new RegExp(`^[${SYMBOLS}]+$`);
const CHECK_LENGTH = 3;
const BODY_LENGTH = CODE_LENGTH - 1 - CHECK_LENGTH;

/** CRC-15/CAN. It catches every error that stays within three adjacent symbols. */
const POLYNOMIAL = 0xc599;

/** A kind of code. Its body is one number, whose digits each have a base of their own. */
export interface CodeFormat {
  readonly name: CodeName;
  readonly version: number;
  /** The most significant first. */
  readonly bases: readonly number[];
}

export function writeCode({ name, version, bases }: CodeFormat, digits: readonly number[]): string {
  const body = bases.reduce((sum, base, at) => sum * BigInt(base) + BigInt(digits[at] ?? 0), 0n);
  const message = PREFIXES[name].charAt(version - 1) + toSymbols(body, BODY_LENGTH);
  return (message + checkOf(message)).replace(/.{4}(?!$)/g, '$&-');
}

/** The digits of a code that is typed in any letter case, with or without dashes and spaces. */
export function readCode(format: CodeFormat, typed: string): number[] {
  const text = typed.trim();
  const code = symbolsOf(text);
  if (code.length !== CODE_LENGTH) {
    const values = { text, length: code.length, expected: CODE_LENGTH, kind: format.name };
    throw new RaadlabError('code-length', values);
  }
  const stranger = Array.from(code).find((symbol) => !SYMBOLS.includes(symbol));
  if (stranger) throw new RaadlabError('code-symbol', { text, symbol: stranger });
  if (!isSound(code)) throw new RaadlabError('code-damaged', { text });
  const kind = kindOf(code);
  if (!kind) throw new RaadlabError('code-version', { text });
  if (kind !== format.name) throw new RaadlabError('code-kind', { text, kind });

  const digits = digitsOf(format, code);
  if (symbolsOf(writeCode(format, digits)) !== code)
    throw new RaadlabError('code-damaged', { text });
  return digits;
}

/** The kind that a code's first symbol names. */
export function kindOf(typed: string): CodeName | undefined {
  const names = Object.keys(PREFIXES) as CodeName[];
  return names.find((name) => hasPrefix(symbolsOf(typed), PREFIXES[name]));
}

export function isSound(code: string): boolean {
  return ONLY_SYMBOLS.test(code) && code.endsWith(checkOf(code.slice(0, -CHECK_LENGTH)));
}

export function digitsOf({ bases }: CodeFormat, code: string): number[] {
  let rest = Array.from(code.slice(1, -CHECK_LENGTH)).reduce(
    (sum, symbol) => 32n * sum + BigInt(SYMBOLS.indexOf(symbol)),
    0n,
  );
  const digits: number[] = [];
  for (const base of bases.toReversed().map(BigInt)) {
    digits.unshift(Number(rest % base));
    rest /= base;
  }
  return digits;
}

function checkOf(message: string): string {
  let remainder = 0;
  for (const symbol of message) {
    remainder ^= SYMBOLS.indexOf(symbol) << 10;
    for (let bit = 0; bit < 5; bit++) {
      remainder <<= 1;
      if (remainder >> 15) remainder ^= POLYNOMIAL;
    }
  }
  return toSymbols(remainder, CHECK_LENGTH);
}

function toSymbols(value: number | bigint, length: number): string {
  return value
    .toString(32)
    .padStart(length, '0')
    .replace(/./g, (digit) => SYMBOLS.charAt(parseInt(digit, 32)));
}
