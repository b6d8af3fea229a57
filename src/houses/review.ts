import { Fraction } from 'fraction.js';
import { RaadlabError } from '../errors/error.ts';
import { exact, type Exact } from '../formats/exact.ts';
import { hindsight, prospect, roomIn, worths } from './best-play.ts';
import { MOST_OFFERS, pointsFor, startBudget } from './settings.ts';
import { isFinished, type Offer, type Training } from './training.ts';

export interface ReviewedOffer extends Offer {
  /** From 1. */
  readonly number: number;
  /** The budget when the house was shown. */
  readonly budget: number;
  readonly offersAfter: number;
  /** The most houses that the budget allows after this one, if it is bought. */
  readonly roomAfter: number;
  /** How much better this offer was than an average one. */
  readonly luck: number;
  /** How much the choice fell short of the best one. */
  readonly cost: number;
  /** The final score that each choice leads to on average, with best play afterwards. */
  readonly ifWaiting: number;
  readonly ifBuying: number | null;
}

/** Exactly: score = expected + luck - mistakes. */
export interface Review {
  readonly score: number;
  readonly expected: Exact;
  readonly luck: Exact;
  readonly mistakes: Exact;
  readonly hindsight: number;
  readonly offers: readonly ReviewedOffer[];
}

export function reviewTraining(training: Training): Review {
  if (!isFinished(training)) throw new RaadlabError('training-unfinished', {});
  const { settings } = training;
  let budget = startBudget(settings);
  let score = 0;
  let totalLuck = new Fraction(0);
  let mistakes = new Fraction(0);
  const offers: ReviewedOffer[] = [];

  for (const [index, offer] of training.offers.entries()) {
    const offersAfter = MOST_OFFERS - index - 1;
    const { wait, buy, best } = worths(settings, budget, offer, offersAfter);
    const luck = best.sub(prospect(settings, budget, offersAfter + 1));
    const cost = best.sub(offer.bought && buy ? buy : wait);
    offers.push({
      ...offer,
      number: index + 1,
      budget,
      offersAfter,
      roomAfter: roomIn(settings, budget - offer.price),
      luck: exact(luck).value,
      cost: exact(cost).value,
      ifWaiting: exact(wait.add(score)).value,
      ifBuying: buy && exact(buy.add(score)).value,
    });
    totalLuck = totalLuck.add(luck);
    mistakes = mistakes.add(cost);
    if (offer.bought) {
      budget -= offer.price;
      score += pointsFor(settings, offer);
    }
  }

  return {
    score,
    expected: exact(prospect(settings, startBudget(settings), MOST_OFFERS)),
    luck: exact(totalLuck),
    mistakes: exact(mistakes),
    hindsight: hindsight(training),
    offers,
  };
}
