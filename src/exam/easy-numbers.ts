import { numbersIn } from '../guess/rules.ts';
import { LIMITS, requireWhole } from '../limits.ts';

export interface EasyNumbers {
  readonly equal: readonly number[];
  readonly rising: readonly number[];
  readonly falling: readonly number[];
}

/** The numbers that are easy to remember. None starts with 0, and none wraps from 9 to 0. */
export function easyNumbers(digits: number): EasyNumbers {
  requireWhole('digits', digits, LIMITS.digits);
  const withStep = (step: number): number[] =>
    numbersIn({ low: 1, high: 9 })
      .map((first) => Array.from({ length: digits }, (_, place) => first + place * step))
      .filter((row) => row.every((digit) => digit >= 0 && digit <= 9))
      .map((row) => Number(row.join('')));
  return { equal: withStep(0), rising: withStep(1), falling: withStep(-1) };
}

export function allOf({ equal, rising, falling }: EasyNumbers): number[] {
  return [...equal, ...rising, ...falling];
}
