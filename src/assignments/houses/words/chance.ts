import { Fraction } from 'fraction.js';
import type { Chance } from '../findings.ts';

/** An exact chance as "so many times in so many". It was summed in floating point. */
export function asFraction({ share, isExact }: Chance): { times: number; of: number } | undefined {
  if (!isExact) return undefined;
  const { n, d } = new Fraction(share).simplify(1e-9);
  return { times: Number(n), of: Number(d) };
}
