import { Fraction } from 'fraction.js';
import { LOWEST_PRICE, POSSIBLE_HOUSES, type House } from './market.ts';
import { canPay, isSpent, pointsFor, startBudget, type TrainingSettings } from './settings.ts';
import { nextOffer, type Training } from './training.ts';

/** The further score that each choice leads to on average, with best play afterwards. */
export interface Worths {
  readonly wait: Fraction;
  /** Null where the house is too dear. */
  readonly buy: Fraction | null;
  readonly best: Fraction;
}

const NOTHING = new Fraction(0);

/** A few thousand values in all, shared by every training under the same rule and goal. */
const known = new Map<string, Fraction>();

/** The further score that best play expects, by backward induction. */
export function prospect(settings: TrainingSettings, budget: number, offersLeft: number): Fraction {
  if (offersLeft === 0 || isSpent(settings, budget)) return NOTHING;
  const key = [settings.overdraft, settings.goal, budget, offersLeft].join();
  const value =
    known.get(key) ??
    POSSIBLE_HOUSES.map((house) => worths(settings, budget, house, offersLeft - 1).best)
      .reduce((sum, best) => sum.add(best))
      .div(POSSIBLE_HOUSES.length);
  known.set(key, value);
  return value;
}

export function worths(
  settings: TrainingSettings,
  budget: number,
  house: House,
  offersAfter: number,
): Worths {
  const wait = prospect(settings, budget, offersAfter);
  const buy = canPay(settings, budget, house.price)
    ? prospect(settings, budget - house.price, offersAfter).add(pointsFor(settings, house))
    : null;
  return { wait, buy, best: buy?.gt(wait) ? buy : wait };
}

/** Whether best play buys the house on offer. Where both choices are as good, it does. */
export function shouldBuy(training: Training): boolean {
  const offer = nextOffer(training);
  if (!offer) return false;
  const { settings, budget, houses } = training;
  const { buy, wait } = worths(settings, budget, offer.house, houses.length - offer.number);
  return buy?.gte(wait) ?? false;
}

/** The best score for someone who knows all the houses in advance. */
export function hindsight({ settings, houses }: Training): number {
  const bestByBudget = new Map([[startBudget(settings), 0]]);
  for (const house of houses) {
    for (const [budget, score] of [...bestByBudget]) {
      if (!canPay(settings, budget, house.price)) continue;
      const left = budget - house.price;
      bestByBudget.set(
        left,
        Math.max(bestByBudget.get(left) ?? 0, score + pointsFor(settings, house)),
      );
    }
  }
  return Math.max(...bestByBudget.values());
}

/** The most houses that a budget can still pay for, if they are all of the cheapest kind. */
export function roomIn(settings: TrainingSettings, budget: number): number {
  return isSpent(settings, budget) ? 0 : 1 + roomIn(settings, budget - LOWEST_PRICE);
}
