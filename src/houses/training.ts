import { requireAmount, requireBoolean } from '../arguments.ts';
import { RaadlabError } from '../errors/error.ts';
import { Random } from '../random/random.ts';
import { drawHouse, type House } from './market.ts';
import {
  canPay,
  createSettings,
  isSpent,
  MOST_OFFERS,
  startBudget,
  type SettingsInput,
  type TrainingSettings,
} from './settings.ts';

export interface Offer extends House {
  readonly bought: boolean;
}

/** A training at some point. The terminal and the browser both step through it with `decide`. */
export interface Training {
  readonly settings: TrainingSettings;
  /** Drawn at the start, so that no decision changes what comes. */
  readonly houses: readonly House[];
  readonly offers: readonly Offer[];
  readonly budget: number;
}

export interface NextOffer {
  /** From 1. */
  readonly number: number;
  readonly house: House;
  /** If not, there is nothing to ask: the only decision is not to buy. */
  readonly affordable: boolean;
}

export function startTraining(input: SettingsInput): Training {
  const settings = createSettings(input);
  const random = new Random(settings.seed);
  const houses = Array.from({ length: MOST_OFFERS }, () => drawHouse(random));
  return { settings, houses, offers: [], budget: startBudget(settings) };
}

/** Null once the training is finished. */
export function nextOffer({ settings, houses, offers, budget }: Training): NextOffer | null {
  const house = houses[offers.length];
  if (!house || isSpent(settings, budget)) return null;
  return { number: offers.length + 1, house, affordable: canPay(settings, budget, house.price) };
}

export function isFinished(training: Training): boolean {
  return nextOffer(training) === null;
}

export function decide(training: Training, buy: boolean): Training {
  requireBoolean('buy', buy);
  const offer = nextOffer(training);
  if (!offer) throw new RaadlabError('training-finished', {});
  const { house } = offer;
  const { budget, offers } = training;
  if (buy && !offer.affordable) throw new RaadlabError('too-dear', { price: house.price, budget });
  return {
    ...training,
    offers: [...offers, { ...house, bought: buy }],
    budget: buy ? budget - house.price : budget,
  };
}

/** The mean price of the purchases, or null where there are none. */
export function averagePrice(offers: readonly Pick<Offer, 'price' | 'bought'>[]): number | null {
  const prices = offers
    .filter((offer) => requireBoolean('bought', offer.bought))
    .map((offer) => requireAmount('price', offer.price));
  return prices.length > 0 ? prices.reduce((sum, price) => sum + price) / prices.length : null;
}
