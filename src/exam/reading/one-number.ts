// An answer that is one number, with or without working: "22 = 9+6+7", "m = 6 (25 < 32)".
// It is cut into clauses, and is only read if every clause is the answer or something true.

import { evaluate, holds, type Letters } from './arithmetic.ts';
import { IS_NUMBER, tidied } from './typed.ts';

/** What is asked for, which decides the words that may stand around the number. */
export interface Quantity {
  /** The letter that stands for it. */
  readonly letter?: string;
  readonly unit?: RegExp;
  /** Other letters whose value is known. */
  readonly known?: Letters;
  /** Whether a clause in words is known to be true. */
  readonly isTrue?: (clause: string) => boolean;
}

export interface Claim {
  readonly value: number;
  /** False for a sum or a power that is left as it is, or that does not give this value. */
  readonly isWorkedOut: boolean;
}

const CLAUSE_BREAK =
  /[();:→]|[,.](?= |[a-z])|\b(?:dus|want|omdat|en|so|because|since|as|and|therefore)\b/;
const LEAD =
  /^(?:(?:het |mijn |the |my )?(?:antwoord|answer)(?: is)?|(?:er|dat|het) zijn(?: er)?|dat is|there are|that makes|it is|(?:in )?totaal|in (?:total|all)|total|samen)\b/;
/** 22.000 is 22 to some, and 22 thousand to others. */
const TWO_READINGS = /(?<![\d.,])\d+[.,]000(?![.,]?\d)/;

export function readNumber(typed: string, quantity: Quantity = {}): Claim | undefined {
  const text = tidied(typed);
  if (text === undefined || TWO_READINGS.test(text)) return undefined;
  const clauses = text
    .replace(/\^ ?\(([^()]*)\)/g, '^{$1}')
    .replace(/\b([a-z])(?::| is) /g, '$1 = ')
    .split(CLAUSE_BREAK)
    .map((clause) => clause.trim())
    .filter((clause) => !quantity.isTrue?.(clause))
    .map((clause) => withoutWords(clause, quantity))
    .filter(Boolean);

  const claims = clauses.flatMap((clause) => claimIn(clause, quantity) ?? []);
  const claim = claims.find(({ isWorkedOut }) => isWorkedOut) ?? claims[0];
  if (!claim) return undefined;
  const { letter, known } = quantity;
  const letters = { ...known, ...(letter && { [letter]: claim.value }) };
  const agrees = (clause: string): boolean =>
    holds(clause, letters) || evaluate(clause) === claim.value;
  if (claims.some(({ value }) => value !== claim.value)) return undefined;
  if (clauses.every(agrees)) return claim;
  return clauses.length === 1 && isMiscalculation(clauses.join())
    ? { ...claim, isWorkedOut: false }
    : undefined;
}

/** Whether `typed` names several numbers to choose from, as in "21 of 22". */
export function hedges(typed: string, quantity: Quantity): boolean {
  const values = (tidied(typed) ?? '')
    .split(/\b(?:of|or)\b/)
    .map((part) => readNumber(part, quantity)?.value);
  return !values.includes(undefined) && new Set(values).size > 1;
}

/** "9 + 6 + 7 = 21" is false, but leaves no doubt about the answer that is meant. */
function isMiscalculation(clause: string): boolean {
  const [sum = '', result = '', ...more] = clause.split('=').map((side) => side.trim());
  return more.length === 0 && sum.includes('+') && evaluate(sum) > 0 && IS_NUMBER.test(result);
}

function withoutWords(clause: string, { unit }: Quantity): string {
  const bare = clause.replace(LEAD, '');
  return (unit ? bare.replace(unit, '') : bare).trim().replace(/^= ?/, '');
}

function claimIn(clause: string, { letter }: Quantity): Claim | undefined {
  if (/[<>≤≥]/.test(clause)) return undefined;
  const all = clause.split('=').map((side) => side.trim());
  const sides = all.filter((side) => side !== letter);
  // Where the answer has a letter, an equation without it is working: "2^5 = 32".
  if (letter && all.length > 1 && sides.length === all.length) return undefined;
  const plain = sides.find((side) => IS_NUMBER.test(side));
  const value = evaluate(plain ?? sides[0] ?? '');
  return Number.isNaN(value) ? undefined : { value, isWorkedOut: plain !== undefined };
}
