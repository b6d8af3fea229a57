// One trainee's purchases and review, as told to the trainer.

import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import { slipsOf, type Trainee } from '../debrief.ts';
import type { Review, ReviewedOffer } from '../review.ts';
import { averagePrice } from '../training.ts';
import { formatCost } from './review.ts';

export const traineeText = translated(
  ({ all, number }) => ({
    title: 'Each trainee',
    purchase: (offer: number, price: number) => `${offer} (${price} euros)`,
    bought: (purchases: readonly string[], mean: number) =>
      `Bought ${purchases.length === 1 ? 'offer' : 'offers'} ${all(purchases)}. Mean price: ${number(mean, 2)} euros.`,
    nothing: 'Bought nothing.',
    unfinished: (offers: number): string =>
      offers === 0 ? 'Has not begun.' : `Stopped after offer ${offers}, so there is no review yet.`,
    score: ({ score, expected, hindsight }: Review) =>
      `Scored ${score}. The best choices give ${number(expected.value, 2)} on average; knowing every house, ${hindsight} was possible.`,
    slip: ({ number: offer }: ReviewedOffer, cost: string) => `${offer} (cost ${cost})`,
    wronglyBought: (slips: readonly string[]) => `Waiting was better at offer ${all(slips)}.`,
    wronglyPassed: (slips: readonly string[]) => `Buying was better at offer ${all(slips)}.`,
    flawless: 'No choice cost anything to speak of.',
  }),
  ({ all, number }) => ({
    title: 'Per deelnemer',
    purchase: (offer, price) => `${offer} (${price} euro)`,
    bought: (purchases, mean) =>
      `Kocht aanbod ${all(purchases)}. Gemiddelde prijs: ${number(mean, 2)} euro.`,
    nothing: 'Kocht niets.',
    unfinished: (offers) =>
      offers === 0
        ? 'Is nog niet begonnen.'
        : `Stopte na aanbod ${offers}, dus er is nog geen terugblik.`,
    score: ({ score, expected, hindsight }) =>
      `Scoorde ${score}. Met de beste keuzes haal je gemiddeld ${number(expected.value, 2)}; wie alle huizen vooraf kende, kon ${hindsight} halen.`,
    slip: ({ number: offer }, cost) => `${offer} (verlies ${cost})`,
    wronglyBought: (slips) => `Wachten was beter bij aanbod ${all(slips)}.`,
    wronglyPassed: (slips) => `Kopen was beter bij aanbod ${all(slips)}.`,
    flawless: 'Geen enkele keuze kostte iets noemenswaardigs.',
  }),
);

export function describeTrainee(
  { training: { offers }, review }: Trainee,
  language: Language,
): string[] {
  const text = traineeText[language];
  const mean = averagePrice(offers);
  const purchases = offers.flatMap(({ bought, price }, at) =>
    bought ? text.purchase(at + 1, price) : [],
  );
  const bought = mean === null ? text.nothing : text.bought(purchases, mean);
  if (!review) return [...(offers.length > 0 ? [bought] : []), text.unfinished(offers.length)];

  const verdicts = [true, false].flatMap((wasBought) => {
    const slips = slipsOf(review)
      .filter((offer) => offer.bought === wasBought)
      .map((offer) => text.slip(offer, formatCost(offer.cost, language)));
    return slips.length > 0 ? (wasBought ? text.wronglyBought : text.wronglyPassed)(slips) : [];
  });
  return [bought, text.score(review), ...(verdicts.length > 0 ? verdicts : [text.flawless])];
}
