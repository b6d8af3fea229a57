import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import type { Review, ReviewedOffer } from '../review.ts';
import type { Goal } from '../settings.ts';

export const reviewText = translated(
  ({ number, count }) => ({
    title: 'Review',
    units: { houses: 'houses', bedrooms: 'bedrooms' },
    figures: {
      expected: 'Best play expects',
      luck: 'Luck with the offers',
      mistakes: 'Cost of your choices',
      score: 'Your score',
      hindsight: 'Best score, had you known every house',
    },
    flawless: 'Every choice was the best one. Whatever differs from the expected score is luck.',
    mistakesTitle: 'Choices that cost something',
    verdict: ({ number: offer, price, bought }: ReviewedOffer, cost: string) =>
      `Offer ${offer} (${price} euros): ${bought ? 'you bought, waiting' : 'you passed, buying'} was better. Cost: ${cost}.`,
    room: ({ roomAfter, budget, price }: ReviewedOffer) =>
      roomAfter === 0
        ? 'This one used up your budget.'
        : `After this one you had ${number(budget - price)} euros, enough for ${number(roomAfter)} more at most.`,
    perBedroom: (price: number) => `You paid ${number(price, 0)} euros a bedroom.`,
    wait: (offers: number, goal: Goal) =>
      `With ${count(offers, 'offer', 'offers')} to come, it paid to wait for ${goal === 'houses' ? 'a cheaper house' : 'a better deal'}.`,
    buy: (offers: number) =>
      offers === 0
        ? 'It was the last offer, and money left over counts for nothing.'
        : `You could afford it, and with ${count(offers, 'offer', 'offers')} to come there was more to lose by waiting than to gain.`,
    outlook: (waiting: string, buying: string, unit: string) =>
      `On average waiting ends at ${waiting} ${unit}, buying at ${buying}.`,
  }),
  ({ number, count }) => ({
    title: 'Terugblik',
    units: { houses: 'huizen', bedrooms: 'slaapkamers' },
    figures: {
      expected: 'Te verwachten met de beste keuzes',
      luck: 'Geluk met het aanbod',
      mistakes: 'Verlies door je keuzes',
      score: 'Jouw score',
      hindsight: 'Haalbaar als je alle huizen had gekend',
    },
    flawless: 'Je koos elke keer het beste. Het verschil met de verwachting is puur geluk of pech.',
    mistakesTitle: 'Keuzes die iets kostten',
    verdict: ({ number: offer, price, bought }, cost) =>
      `Aanbod ${offer} (${price} euro): ${bought ? 'je kocht, maar wachten' : 'je liet het gaan, maar kopen'} was beter. Verlies: ${cost}.`,
    room: ({ roomAfter, budget, price }) =>
      roomAfter === 0
        ? 'Met dit huis was je budget op.'
        : `Hierna had je nog ${number(budget - price)} euro, genoeg voor hoogstens ${count(roomAfter, 'huis', 'huizen')}.`,
    perBedroom: (price) => `Je betaalde ${number(price, 0)} euro per slaapkamer.`,
    wait: (offers, goal) =>
      `Met nog ${count(offers, 'huis', 'huizen')} te gaan loonde het om op ${goal === 'houses' ? 'een goedkoper huis' : 'een betere koop'} te wachten.`,
    buy: (offers) =>
      offers === 0
        ? 'Het was het laatste huis, en geld dat je overhoudt telt niet mee.'
        : `Je kon het betalen, en met nog ${count(offers, 'huis', 'huizen')} te gaan viel er met wachten meer te verliezen dan te winnen.`,
    outlook: (waiting, buying, unit) =>
      `Met wachten kom je gemiddeld op ${waiting} ${unit}, met kopen op ${buying}.`,
  }),
);

const DECIMALS = 3;
const VISIBLE = 0.5 / 10 ** DECIMALS;

/** A cost, which never reads 0 unless it is. */
export function formatCost(cost: number, language: Language): string {
  const { fixed } = STYLES[language];
  return cost > 0 && cost < VISIBLE ? `<${fixed(2 * VISIBLE, DECIMALS)}` : fixed(cost, DECIMALS);
}

export function formatLuck(luck: number, language: Language): string {
  return (luck >= VISIBLE ? '+' : '') + STYLES[language].fixed(luck, DECIMALS);
}

/** The review as a sum, and hindsight below it. */
export function reviewFigures(
  review: Review,
  language: Language,
): [label: string, figure: string][] {
  const { figures } = reviewText[language];
  const { fixed, number } = STYLES[language];
  return [
    [figures.expected, fixed(review.expected.value, DECIMALS)],
    [figures.luck, formatLuck(review.luck.value, language)],
    [figures.mistakes, fixed(-review.mistakes.value, DECIMALS)],
    [figures.score, number(review.score)],
    [figures.hindsight, number(review.hindsight)],
  ];
}

/** For each decision that cost something: the better choice, and why. */
export function explainMistakes(
  review: Review,
  goal: Goal,
  language: Language,
): { verdict: string; why: string }[] {
  const text = reviewText[language];
  const figure = (value: number | null): string => STYLES[language].fixed(value ?? 0, DECIMALS);
  return review.offers
    .filter((offer) => offer.cost > 0)
    .map((offer) => {
      const reasons = offer.bought
        ? [text.room(offer), text.wait(offer.offersAfter, goal)]
        : [text.buy(offer.offersAfter)];
      if (offer.bought && goal === 'bedrooms')
        reasons.unshift(text.perBedroom(offer.price / offer.bedrooms));
      if (offer.cost >= 2 * VISIBLE)
        reasons.push(
          text.outlook(figure(offer.ifWaiting), figure(offer.ifBuying), text.units[goal]),
        );
      return {
        verdict: text.verdict(offer, formatCost(offer.cost, language)),
        why: reasons.join(' '),
      };
    });
}
