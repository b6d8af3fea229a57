import fc from 'fast-check';

export const seeds = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n });

/** Ranges from one number to the widest allowed. */
export const ranges = fc
  .tuple(
    fc.oneof(fc.nat(20), fc.integer({ min: 0, max: 4e14 })),
    fc.oneof(fc.nat(5), fc.nat(300), fc.integer({ min: 0, max: 6e14 })),
  )
  .map(([low, span]) => ({ low, high: low + span }));

export const numbersFrom = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, offset) => low + offset);

export const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);
