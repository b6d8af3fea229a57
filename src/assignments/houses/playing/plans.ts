// The houses and answers that bring out each rule.

import { MOST_OFFERS } from '../../../houses/settings.ts';
import { LIMITS } from '../../../limits.ts';
import type { Opening } from '../findings.ts';
import { PLANNED_OFFERS, type Offer, type Plan } from './trainee.ts';

/** An opening, with the budget that the program's training starts with after it. */
export interface Start {
  readonly opening: Opening;
  readonly budget: number;
}

/** The exam's own example. */
export const EXAMPLE: Opening = { difficulty: 5, bonus: false };
export const RICHEST: Opening = { difficulty: LIMITS.difficulty.min, bonus: true };

/** The example first, since a fault is easiest to see there. */
export const OPENINGS: readonly Opening[] = [5, 1, 2, 3, 4, 6, 7, 8, 9].flatMap((difficulty) =>
  [false, true].map((bonus) => ({ difficulty, bonus })),
);

const MOST_PURCHASES = 6;

export const buy = (price: number): Offer => ({ price, buys: true });
export const decline = (price: number): Offer => ({ price, buys: false });

/** After `first`, the `rest` comes round and round. */
export function planOf(opening: Opening, first: readonly Offer[], rest: readonly Offer[]): Plan {
  const rounds = Array.from({ length: PLANNED_OFFERS }, () => rest).flat();
  return { opening, offers: [...first, ...rounds].slice(0, PLANNED_OFFERS) };
}

/** Each edge of the rules, the plainest first. */
export function trainingPlans(prices: readonly number[], starts: readonly Start[]): Plan[] {
  const [low = 0, middle = 0, high = 0] = [prices[0], prices[prices.length >> 1], prices.at(-1)];
  const noes = prices.map(decline);
  const nineteen = planOf(RICHEST, [buy(high)], noes).offers.slice(0, MOST_OFFERS - 1);
  return [
    planOf(EXAMPLE, [], noes),
    planOf(EXAMPLE, [buy(low)], noes),
    // With just enough for the cheapest house it goes on, and with nothing it stops.
    ...spendingAll(starts, { prices, last: [buy(low)] }),
    // A house that is too dear, while a cheaper one could still be paid: wanted, and not wanted.
    planOf(EXAMPLE, [buy(high), buy(low), buy(high), buy(low)], noes),
    planOf(EXAMPLE, [buy(high), buy(low), decline(high), buy(low)], noes),
    // It counts among the 20.
    planOf(EXAMPLE, [buy(high), buy(low), buy(high)], noes),
    planOf(EXAMPLE, [], [buy(high)]),
    planOf(RICHEST, [], [buy(low), decline(high), buy(middle)]),
    // Only from four houses on can a mean have decimals.
    planOf(RICHEST, [low, low, low, high].map(buy), noes),
    planOf(RICHEST, nineteen, [buy(low)]),
  ];
}

/**
 * A plan that spends a budget to the last euro on `first`, `prices` and then `last`, where there is
 * one. Only that ends a training early under every reading of the rules.
 */
export function spendingAll(
  starts: readonly Start[],
  { first = [], last = [], prices }: { first?: Offer[]; last?: Offer[]; prices: readonly number[] },
): Plan[] {
  const spent = [...first, ...last].reduce((sum, { price, buys }) => sum + (buys ? price : 0), 0);
  for (const { opening, budget } of starts) {
    const found = summingTo(budget - spent, prices, MOST_PURCHASES);
    if (found) return [planOf(opening, [...first, ...found.map(buy), ...last], prices.map(buy))];
  }
  return [];
}

function summingTo(total: number, prices: readonly number[], most: number): number[] | null {
  if (total === 0) return [];
  if (total < 0 || most === 0) return null;
  for (const [at, price] of prices.entries()) {
    const rest = summingTo(total - price, prices.slice(at), most - 1);
    if (rest) return [price, ...rest];
  }
  return null;
}
