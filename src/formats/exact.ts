import type { Fraction } from 'fraction.js';

/** A computed value. `fraction` is reduced, such as "587/101" or "2", or null if not computed. */
export interface Exact {
  readonly value: number;
  readonly fraction: string | null;
}

export function exact(fraction: Fraction): Exact {
  return { value: quotient(fraction.s * fraction.n, fraction.d), fraction: fraction.toFraction() };
}

export function decimalOnly(value: number): Exact {
  return { value, fraction: null };
}

/** A division that also works where numerator and denominator are too large for a number. */
export function quotient(numerator: bigint, denominator: bigint): number {
  const length = (whole: bigint): number => whole.toString(16).length * 4;
  const shift = 80 + length(denominator) - length(numerator);
  // Two steps, since 2^-shift alone may underflow where the result does not.
  return (Number((numerator << BigInt(shift)) / denominator) / 2 ** 80) * 2 ** (80 - shift);
}
