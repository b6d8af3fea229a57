import { requireAmount } from '../arguments.ts';
import { RaadlabError } from '../errors/error.ts';
import type { RandomSource } from './random.ts';

const STEPS = 2 ** 52 - 1;

/** A function that draws an item, each in proportion to its weight. */
export function weightedDraw<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
): (random: RandomSource) => Item {
  let total = 0;
  const ends = items.map((item) => (total += requireAmount('count', weightOf(item))));
  if (!(total > 0)) throw new RaadlabError('no-picks', {});
  return (random) => {
    const point = (random.randint(1, STEPS) / STEPS) * total;
    return items[ends.findIndex((end) => end >= point)] as Item;
  };
}
