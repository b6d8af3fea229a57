import { requireLanguage, requireOneOf } from '../../arguments.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import type { Review, ReviewedOffer } from '../review.ts';
import { GOALS, type Goal } from '../settings.ts';

export const reviewText = translated(
  ({ number, count }) => ({
    title: 'Review',
    units: { houses: 'houses', bedrooms: 'bedrooms' },
    figures: {
      expected: 'On average, with the best choices',
      luck: 'Luck with the houses on offer',
      mistakes: 'Lost by your choices',
      score: 'Your score',
      hindsight: 'Best score, had you known every house',
    },
    score: (score: number, goal: Goal) =>
      `You bought ${goal === 'houses' ? count(score, 'house', 'houses') : count(score, 'bedroom', 'bedrooms')}.`,
    expected: (mean: string) => `Someone who always chooses best gets ${mean} on average.`,
    luck: {
      good: 'You were lucky with the houses on offer.',
      even: 'The houses on offer were about as good as usual.',
      bad: 'You were unlucky with the houses on offer.',
    },
    flawless: 'Every choice was the best one. The rest was luck.',
    mistakesTitle: 'What could have gone better',
    verdict: ({ number: offer, price, bought }: ReviewedOffer, cost: string, unit: string) =>
      `Offer ${offer} (${price} euros): ${bought ? 'you bought it, but waiting' : 'you passed, but buying'} was better. On average that costs ${cost} ${unit}.`,
    room: ({ roomAfter, budget, price }: ReviewedOffer) =>
      roomAfter === 0
        ? 'After this one you could not afford any other.'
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
      expected: 'Gemiddeld haalbaar met de beste keuzes',
      luck: 'Geluk of pech met het aanbod',
      mistakes: 'Misgelopen door je keuzes',
      score: 'Jouw score',
      hindsight: 'Haalbaar als je alle huizen vooraf had gekend',
    },
    score: (score, goal) =>
      `Je hebt ${goal === 'houses' ? count(score, 'huis', 'huizen') : count(score, 'slaapkamer', 'slaapkamers')} gekocht.`,
    expected: (mean) => `Wie steeds de beste keuze maakt, komt gemiddeld op ${mean}.`,
    luck: {
      good: 'Het aanbod zat mee.',
      even: 'Het aanbod zat niet mee en niet tegen.',
      bad: 'Het aanbod zat tegen.',
    },
    flawless: 'Je koos elke keer het beste. De rest was geluk of pech.',
    mistakesTitle: 'Wat beter had gekund',
    verdict: ({ number: offer, price, bought }, cost, unit) =>
      `Aanbod ${offer} (${price} euro): ${bought ? 'je kocht het, maar wachten' : 'je liet het gaan, maar kopen'} was beter. Dat scheelt gemiddeld ${cost} ${unit}.`,
    room: ({ roomAfter, budget, price }) =>
      roomAfter === 0
        ? 'Na dit huis kon je geen enkel ander meer betalen.'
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

const DECIMALS = 2;
const VISIBLE = 0.5 / 10 ** DECIMALS;

/** A cost, which never reads 0 unless it is. */
export function formatCost(cost: number, language: Language): string {
  const { fixed } = STYLES[language];
  return cost > 0 && cost < VISIBLE ? `<${fixed(2 * VISIBLE, DECIMALS)}` : fixed(cost, DECIMALS);
}

export function formatLuck(luck: number, language: Language): string {
  return (luck >= VISIBLE ? '+' : '') + STYLES[language].fixed(luck, DECIMALS);
}

/** Luck below this, in houses or bedrooms, is not worth a word. */
const NOTABLE_LUCK = 0.1;

/** The review in a few plain sentences. */
export function reviewSummary(
  { score, expected, luck }: Review,
  goal: Goal,
  language: Language,
): string {
  const text = reviewText[language];
  const fortune = Math.abs(luck.value) < NOTABLE_LUCK ? 'even' : luck.value > 0 ? 'good' : 'bad';
  const mean = STYLES[language].number(expected.value, DECIMALS);
  return [text.score(score, goal), text.expected(mean), text.luck[fortune]].join(' ');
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
  const text = reviewText[requireLanguage(language)];
  requireOneOf('goal', goal, GOALS);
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
        verdict: text.verdict(offer, formatCost(offer.cost, language), text.units[goal]),
        why: reasons.join(' '),
      };
    });
}
