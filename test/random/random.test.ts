import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/index.ts';
import cpython from './cpython-vectors.json' with { type: 'json' };

describe(`against ${cpython.python}`, () => {
  it.each(cpython.vectors.map((vector) => [vector.hex.slice(0, 24), vector] as const))(
    'draws the same from seed ±%s',
    (_, { negative, hex, draws }) => {
      const random = new Random(negative ? -BigInt(hex) : BigInt(hex));
      const ours = cpython.widths.map((width, row) =>
        draws[row]!.map(() => random.randint(cpython.low, cpython.low + width - 1)),
      );
      expect(ours).toEqual(draws);
    },
  );
});

it('starts anew when it is seeded again', () => {
  const random = new Random(1);
  random.randint(0, 9);
  random.seed(50);
  const draws = Array.from({ length: 8 }, () => random.randint(0, 100));
  expect(draws).toEqual([63, 34, 46, 81, 31, 88, 60, 98]);
});

it('stays within its bounds, negative ones too', () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.integer(), fc.integer({ min: 0, max: 1e15 }), (seed, low, span) => {
      const draw = new Random(seed).randint(low, low + span);
      expect(Number.isInteger(draw) && low <= draw && draw <= low + span).toBe(true);
    }),
  );
});

it.each([
  [5, 4, /above the high bound/],
  [0.5, 4, /not a whole number/],
  [0, 4.5, /not a whole number/],
  [0, NaN, /not a number/],
  [0, 2 ** 60, /too large/],
])('refuses randint(%d, %d)', (low, high, message) => {
  expect(() => new Random(1).randint(low, high)).toThrow(message);
});

it('refuses a seed that a number cannot hold exactly', () => {
  expect(() => new Random(2 ** 64)).toThrow(/too large/);
  expect(() => new Random(1.5)).toThrow(/not a whole number/);
});
