import type { RandomSource } from './random.ts';

/** A copy of `items` in random order. A seed gives the order that Python's `shuffle` gives. */
export function shuffled<Item>(items: readonly Item[], random: RandomSource): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.randint(0, last);
    [order[last], order[other]] = [order[other] as Item, order[last] as Item];
  }
  return order;
}
