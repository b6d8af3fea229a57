import { requireOneOf } from '../arguments.ts';
import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireWhole, SAFE } from '../limits.ts';

/** The whole numbers from `low` to `high`, both included. Empty where `low` is above `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export interface Rules extends Range {
  readonly maxTurns: number;
}

export const DEFAULT_RULES: Rules = { low: 0, high: 100, maxTurns: 1000 };

export const TOO_HIGH = 1;
export const TOO_LOW = -1;
export const CORRECT = 0;

/** What a player hears about a wrong guess. It describes the guess, not the secret. */
export type Hint = typeof TOO_HIGH | typeof TOO_LOW;
export type Answer = Hint | typeof CORRECT;

export function createRange({ low, high }: Range): Range {
  const range = {
    low: requireWhole('low', low, LIMITS.bound),
    high: requireWhole('high', high, LIMITS.bound),
  };
  if (range.low > range.high) throw new RaadlabError('low-above-high', range);
  return range;
}

/** Less strict than `createRange`: the bounds may be negative, and the range empty. */
export function requireBounds({ low, high }: Range): void {
  requireWhole('low', low, SAFE);
  requireWhole('high', high, SAFE);
}

const HINTS = [TOO_HIGH, TOO_LOW] as const;
const ANSWERS = [...HINTS, CORRECT] as const;

export function requireHint(hint: unknown): Hint {
  return requireOneOf('hint', hint, HINTS);
}

export function requireAnswer(answer: unknown): Answer {
  return requireOneOf('answer', answer, ANSWERS);
}

export function requireIn(name: string, number: number, { low, high }: Range): number {
  return requireWhole(name, number, { min: low, max: high });
}

/** Checked rules, with the exercise's defaults for what is left out. */
export function createRules({
  low = DEFAULT_RULES.low,
  high = DEFAULT_RULES.high,
  maxTurns = DEFAULT_RULES.maxTurns,
}: Partial<Rules> = {}): Rules {
  return {
    ...createRange({ low, high }),
    maxTurns: requireWhole('maxTurns', maxTurns, LIMITS.maxTurns),
  };
}

export function sizeOf({ low, high }: Range): number {
  return Math.max(0, high - low + 1);
}

export function numbersIn(range: Range): number[] {
  return Array.from({ length: sizeOf(range) }, (_, offset) => range.low + offset);
}

export function includes({ low, high }: Range, number: number): boolean {
  return low <= number && number <= high;
}

/** Of two middle numbers, the lower. */
export function middleOf({ low, high }: Range): number {
  return Math.floor((low + high) / 2);
}

export function answerTo(guess: number, secret: number): Answer {
  if (guess === secret) return CORRECT;
  return guess > secret ? TOO_HIGH : TOO_LOW;
}

/** The numbers of `possible` that a hint leaves. The wrong guess itself drops out. */
export function narrow({ low, high }: Range, guess: number, hint: Hint): Range {
  return hint === TOO_HIGH
    ? { low, high: Math.min(high, guess - 1) }
    : { low: Math.max(low, guess + 1), high };
}
