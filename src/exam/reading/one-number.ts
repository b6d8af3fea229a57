// An answer that is one number, with or without working: "22 = 9+6+7", "m = 6 (25 < 32)".
// It is cut into clauses, and is only read if every clause is the answer or something true.

import { evaluate, holds, type Letters } from './arithmetic.ts';
import { IS_NUMBER, tidied } from './typed.ts';
import { WORDS } from './wording.ts';

/** What is asked for, which decides the words that may stand around the number. */
export interface Quantity {
  /** The letter that stands for it. */
  readonly letter?: string;
  readonly words?: RegExp;
  /** Working that says nothing about the number, such as a list of what was counted. */
  readonly aside?: RegExp;
  /** Other letters whose value is known. */
  readonly known?: Letters;
  /** Whether a clause in words is known to be true. */
  readonly isTrue?: (clause: string) => boolean;
}

export interface Claim {
  readonly value: number;
  /** False for a sum or a power that is left as it is. */
  readonly isWorkedOut: boolean;
  /** "9 + 6 + 7 = 21" is false, but leaves no doubt about the answer that is meant. */
  readonly hasFalseSum?: boolean;
}

const CLAUSE_BREAK =
  /[();:→]|[,.](?= |[a-z])|\b(?:dus|want|omdat|namelijk|en|so|namely|because|since|as|and|therefore)\b/;
/** 22.000 is 22 to some, and 22 thousand to others. */
const TWO_READINGS = /(?<![\d.,])\d+[.,]000(?![.,]?\d)/;
const PLAIN_SUM = /^(?=.*[+-])[\d +=-]+$/;

export function readNumber(typed: string, quantity: Quantity = {}): Claim | undefined {
  const { letter, known, words = WORDS.sentence, aside } = quantity;
  const tidy = tidied(typed);
  const text = aside ? tidy?.replace(aside, ';') : tidy;
  if (text === undefined || TWO_READINGS.test(text)) return undefined;
  const clauses = text
    .replace(/\^ ?\(([^()]*)\)/g, '^{$1}')
    .replace(/\b([a-z])(?::| is(?: gelijk aan)?| equals) |\bis ([a-z]) (?=\d)/g, '$1$2 = ')
    .replace(/= ?(?:dus|so)\b|(?<=\d) (?:is|makes) (?=\d)/g, '=')
    .split(CLAUSE_BREAK)
    .filter((clause) => !quantity.isTrue?.(clause.trim()))
    .map((clause) => clause.replace(words, ' ').replace(/ +/g, ' ').trim().replace(/^= ?/, ''))
    .filter(Boolean);

  // Where the answer has a letter, an equation without it is working, unless it ends in a plain sum.
  const stated = clauses.filter((one) => !letter || !one.includes('=') || one.includes(letter));
  const lastSum = clauses.slice(-1).filter((clause) => PLAIN_SUM.test(clause));
  const [claims = []] = [stated, lastSum]
    .map((some) => some.flatMap((clause) => claimIn(clause, letter) ?? []))
    .filter(({ length }) => length > 0);
  const claim = claims.find(({ isWorkedOut }) => isWorkedOut) ?? claims[0];
  if (!claim || claims.some(({ value }) => value !== claim.value)) return undefined;

  const letters = { ...known, ...(letter && { [letter]: claim.value }) };
  const untrue = clauses.filter((one) => !holds(one, letters) && evaluate(one) !== claim.value);
  if (untrue.length === 0) return claim;
  return untrue.every((clause) => isSumFor(claim.value, clause, letter))
    ? { ...claim, hasFalseSum: true }
    : undefined;
}

/** Whether `typed` names several numbers to choose from, as in "21 of 22". */
export function hedges(typed: string, quantity: Quantity): boolean {
  const values = (tidied(typed) ?? '')
    .split(/\b(?:of|or)\b/)
    .map((part) => readNumber(part, quantity)?.value);
  return !values.includes(undefined) && new Set(values).size > 1;
}

function sidesOf(clause: string, letter?: string): string[] {
  return clause
    .split('=')
    .map((side) => side.trim())
    .filter((side) => side !== letter);
}

function claimIn(clause: string, letter?: string): Claim | undefined {
  const sides = sidesOf(clause, letter);
  // "m - 1 = 5" is working too.
  const isAboutLetter = sides.some((side) => letter && side.includes(letter));
  if (isAboutLetter || /[<>≤≥]/.test(clause)) return undefined;
  const plain = sides.find((side) => IS_NUMBER.test(side));
  const value = evaluate(plain ?? sides[0] ?? '');
  return Number.isNaN(value) ? undefined : { value, isWorkedOut: plain !== undefined };
}

/** Whether `clause` is a calculation, right or wrong, with `value` as its only outcome. */
function isSumFor(value: number, clause: string, letter?: string): boolean {
  const sides = sidesOf(clause, letter);
  const outcomes = sides.filter((side) => IS_NUMBER.test(side));
  return (
    outcomes.length === 1 &&
    evaluate(outcomes.join()) === value &&
    !sides.some((side) => Number.isNaN(evaluate(side)))
  );
}
