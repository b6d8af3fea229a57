import { RaadlabError } from '../errors/error.ts';
import type { Name } from '../errors/topics/values.ts';
import { requireWhole, type Limit } from '../limits.ts';

/** Groups of three under one kind of separator: 1.000.000, 1,000,000, 1 000 000, 1_000_000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,_' ])\d{3}(\1\d{3})*$/;
/** Nearly every number in a long table, and much quicker to read than the other forms. */
const PLAIN = /^\d{1,15}$/;
const DECIMAL = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d{1,3}))?$/i;

/** A whole number of any size, as people type it. `name` is what an error calls it. */
export function parseInteger(name: Name, typed: string): bigint {
  const text = tidy(typed);
  if (GROUPED.test(text)) return BigInt(text.replace(/[^\d-]/g, ''));
  const ratio = parseDecimal(text);
  if (!ratio) throw new RaadlabError('not-a-number', { name, text });
  const [numerator, denominator] = ratio;
  if (numerator % denominator !== 0n) throw new RaadlabError('not-whole', { name, text });
  return numerator / denominator;
}

export function parseWhole(name: Name, typed: string, limit: Limit): number {
  return requireWhole(name, PLAIN.test(typed) ? Number(typed) : parseInteger(name, typed), limit);
}

/** A finer share would make the weights of a best strategy too large to add exactly. */
const FINEST_SHARE = 10n ** 8n;

/** A chance, exactly, from 0.5, 0,5, 50% or 1/2. */
export function parseShare(name: string, typed: string): { part: number; whole: number } {
  const text = tidy(typed);
  const [top = '', bottom = '1', ...more] = text.replace(/%$/, '/100').split('/');
  const [above, below] = [parseDecimal(top.trim()), parseDecimal(bottom.trim())];
  if (above && below && more.length === 0) {
    const [part, whole] = [above[0] * below[1], above[1] * below[0]];
    if (part >= 0n && part <= whole && whole > 0n && whole <= FINEST_SHARE) {
      return { part: Number(part), whole: Number(whole) };
    }
  }
  throw new RaadlabError('not-a-share', { name, text });
}

export function parseSeconds(name: string, typed: string, { max }: Limit): number {
  const text = tidy(typed);
  const [numerator, denominator] = parseDecimal(text) ?? [0n, 1n];
  const seconds = Number(numerator) / Number(denominator);
  if (!(seconds > 0 && seconds <= max)) throw new RaadlabError('not-seconds', { name, text, max });
  return seconds;
}

export function isNumeric(typed: string): boolean {
  if (PLAIN.test(typed)) return true;
  if (!/^\s*[+−-]?[.,]?\d/.test(typed)) return false;
  const text = tidy(typed);
  return GROUPED.test(text) || DECIMAL.test(text);
}

/** Word processors and spreadsheets put in spaces and minus signs of their own. */
function tidy(typed: string): string {
  return typed.trim().replace(/\s/g, ' ').replace('−', '-');
}

function parseDecimal(text: string): [numerator: bigint, denominator: bigint] | null {
  const match = DECIMAL.exec(text);
  if (!match) return null;
  const [, sign = '', whole = '', decimals = '', exponent = '0'] = match;
  const digits = BigInt(sign + whole + decimals);
  const shift = BigInt(Number(exponent) - decimals.length);
  return shift < 0n ? [digits, 10n ** -shift] : [digits * 10n ** shift, 1n];
}
