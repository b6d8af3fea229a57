// The training code. Users keep these, so the format is fixed: see docs/training.md.

import { RaadlabError } from '../errors/error.ts';
import { findCodes, symbolsOf, type CodeKind } from '../formats/codes/scan.ts';
import { decide, startTraining, type Training } from './training.ts';

/** Five bits a symbol. 0, 1, I and O are left out, as they are taken for each other. */
const SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const ONLY_SYMBOLS = new RegExp(`^[${SYMBOLS}]+$`);
const VERSION_1 = 'R';
const BODY_LENGTH = 12;
const CHECK_LENGTH = 3;
const CODE_LENGTH = VERSION_1.length + BODY_LENGTH + CHECK_LENGTH;

/** The body's fields and their bits, most significant first. */
const FIELDS = { difficulty: 4, bonus: 1, overdraft: 1, bedrooms: 1, seed: 32, decisions: 21 };
type Fields = Record<keyof typeof FIELDS, number>;
const LAYOUT = Object.entries(FIELDS) as [keyof Fields, number][];

/** CRC-15/CAN. It catches every error that stays within three adjacent symbols. */
const POLYNOMIAL = 0xc599;

export const TRAINING_CODE: CodeKind = {
  prefix: VERSION_1,
  isSound,
  isHandOut: (code) => fieldsOf(code).decisions === 1,
};

export function encodeTraining({ settings, offers }: Training): string {
  const fields: Fields = {
    difficulty: settings.difficulty,
    bonus: Number(settings.bonus),
    overdraft: Number(settings.overdraft),
    bedrooms: Number(settings.goal === 'bedrooms'),
    seed: settings.seed,
    // The leading 1 marks how many decisions follow.
    decisions: offers.reduce((bits, offer) => 2 * bits + Number(offer.bought), 1),
  };
  const body = LAYOUT.map(([field, bits]) => binary(fields[field], bits)).join('');
  const message = VERSION_1 + toSymbols(body);
  return (message + checkOf(message)).replace(/.{4}(?!$)/g, '$&-');
}

/** Reads a code in any letter case, with or without dashes and spaces. */
export function decodeTraining(typed: string): Training {
  const text = typed.trim();
  const code = symbolsOf(text);
  if (code.length !== CODE_LENGTH) {
    throw new RaadlabError('code-length', { text, length: code.length, expected: CODE_LENGTH });
  }
  const stranger = Array.from(code).find((symbol) => !SYMBOLS.includes(symbol));
  if (stranger) throw new RaadlabError('code-symbol', { text, symbol: stranger });
  if (!isSound(code)) throw new RaadlabError('code-damaged', { text });
  if (!code.startsWith(VERSION_1)) throw new RaadlabError('code-version', { text });
  try {
    return trainingOf(fieldsOf(code));
  } catch (cause) {
    throw new RaadlabError('code-damaged', { text }, { cause });
  }
}

/** Whether `text` holds what was probably meant as a code, damaged or not. */
export function resemblesCode(text: string): boolean {
  return findCodes(text, TRAINING_CODE, 1).length > 0;
}

function isSound(code: string): boolean {
  return ONLY_SYMBOLS.test(code) && code.endsWith(checkOf(code.slice(0, -CHECK_LENGTH)));
}

function fieldsOf(code: string): Fields {
  const bits = toBits(code.slice(VERSION_1.length, -CHECK_LENGTH));
  let end = 0;
  const entries = LAYOUT.map(([field, size]) => [
    field,
    parseInt(bits.slice(end, (end += size)), 2),
  ]);
  return Object.fromEntries(entries) as Fields;
}

function trainingOf({ seed, difficulty, bonus, overdraft, bedrooms, decisions }: Fields): Training {
  const goal = bedrooms ? 'bedrooms' : 'houses';
  const start = startTraining({
    seed,
    difficulty,
    bonus: bonus === 1,
    overdraft: overdraft === 1,
    goal,
  });
  return Array.from(decisions.toString(2).slice(1), (bit) => bit === '1').reduce(decide, start);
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
  return toSymbols(binary(remainder, 15));
}

function binary(value: number, bits: number): string {
  return value.toString(2).padStart(bits, '0');
}

function toSymbols(bits: string): string {
  return bits.replace(/.{5}/g, (group) => SYMBOLS.charAt(parseInt(group, 2)));
}

function toBits(symbols: string): string {
  return symbols.replace(/./g, (symbol) => binary(SYMBOLS.indexOf(symbol), 5));
}
