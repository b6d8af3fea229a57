import loadHighs from 'highs';
import { expect, it } from 'vitest';
import { analyse, solveAdversary } from '../../src/index.ts';
import { numbersFrom } from '../support/arbitraries.ts';

const highs = await loadHighs();

// `solveAdversary` throws unless the verifier has proved its answer.
it.each(numbersFrom(53, 300))('proves the value on 1..%d', (high) => {
  const { mean, halvingMean } = solveAdversary({ low: 1, high }, highs);
  expect(mean.value).toBeGreaterThan(analyse('halving', { low: 1, high }).mean.value);
  expect(mean.value).toBeLessThan(halvingMean.value);
});
