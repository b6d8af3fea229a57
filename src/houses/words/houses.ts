import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import type { House } from '../market.ts';
import { isSpent, MOST_OFFERS, type TrainingSettings } from '../settings.ts';
import { averagePrice, type Training } from '../training.ts';

/** Yes or no, typed in either language. */
export function parseYesNo(typed: string): boolean | undefined {
  const word = typed.trim().toLowerCase();
  if (['j', 'ja', 'y', 'yes'].includes(word)) return true;
  return ['n', 'nee', 'no'].includes(word) ? false : undefined;
}

/** The training itself: set-up, offers and closing. */
export const housesText = translated(
  ({ number, count }) => ({
    about: 'do the house-buying training, with a review of each decision',
    flags: {
      difficulty: '1 to 9; each level takes 100 off the budget',
      bonus: 'start with a bonus of 2500',
      noBonus: 'start without the bonus',
      overdraft: 'the last purchase may take the budget below 0',
      goal: 'buy the most houses or the most bedrooms',
      resume: 'start or go on from a training code',
      handOut: 'only set up, and show the code to hand out',
    },
    difficulty: 'Difficulty',
    askDifficulty: (fallback: number) => `Difficulty, 1 to 9 (Enter for ${fallback}): `,
    askBonus: 'Start with a bonus? (y/n, Enter for yes) ',
    yesOrNo: 'Answer y for yes or n for no.',
    yes: 'yes',
    no: 'no',
    startBudget: (budget: number) => `The start budget is ${number(budget)} euros.`,
    goal: ({ goal }: TrainingSettings) =>
      `Your goal: buy as many ${goal} as you can. You see at most ${MOST_OFFERS} houses, one at a time, ` +
      'and a house that you pass does not come back. Money left over counts for nothing.',
    budgetRule: ({ overdraft }: TrainingSettings): string =>
      overdraft
        ? 'While your budget is above 0 you may buy any house, even if that puts you in debt.'
        : 'You cannot go into debt.',
    offer: (offer: number, budget: number) =>
      `Offer ${offer} of ${MOST_OFFERS}. Your budget: ${number(budget)} euros.`,
    house: ({ bedrooms, terrace, price }: House) =>
      `House with ${count(bedrooms, 'bedroom', 'bedrooms')} and ${terrace ? 'a' : 'no'} terrace: ${price} euros`,
    askBuy: 'Buy this house? (y/n) ',
    tooDear: 'This house is too dear for your budget.',
    spent: (budget: number) =>
      budget > 0
        ? `You have ${number(budget)} euros left, too little for even the cheapest house.`
        : `Your budget is spent${budget < 0 ? `, and you are ${number(-budget)} euros in debt` : ''}.`,
    allShown: (budget: number) => `That was the last house. You have ${number(budget)} euros left.`,
    columns: {
      offer: 'offer',
      bedrooms: 'bedrooms',
      terrace: 'terrace',
      price: 'price',
      bought: 'bought',
    },
    listed: (offer: number, price: number, bought: boolean) =>
      `House ${offer}: ${price} euros, ${bought ? 'bought' : 'not bought'}`,
    average: (price: number | null) =>
      price === null
        ? 'You bought nothing, so there is no mean price.'
        : `The mean price of the houses you bought is ${number(price, 2)} euros.`,
    code: (code: string, seed: number) => `Training code: ${code} (seed ${seed})`,
    handIn: 'Give this code to your trainer.',
    resume: (code: string) => `Go on with: raadlab houses --resume ${code}`,
    handOut: (code: string) => `Trainees start with: raadlab houses --resume ${code}`,
  }),
  ({ number }) => ({
    about: 'doe de training huizen kopen, met een terugblik op elke keuze',
    flags: {
      difficulty: '1 tot en met 9; per niveau gaat er 100 van het budget af',
      bonus: 'begin met een startbonus van 2500',
      noBonus: 'begin zonder startbonus',
      overdraft: 'met de laatste aankoop mag je rood komen te staan',
      goal: 'zo veel mogelijk huizen (houses) of slaapkamers (bedrooms)',
      resume: 'begin of ga verder met een trainingscode',
      handOut: 'alleen instellen, en de code tonen die je uitdeelt',
    },
    difficulty: 'Moeilijkheidsgraad',
    askDifficulty: (fallback) => `Moeilijkheidsgraad, 1 tot en met 9 (Enter voor ${fallback}): `,
    askBonus: 'Met startbonus? (j/n, Enter voor ja) ',
    yesOrNo: 'Antwoord met j voor ja of n voor nee.',
    yes: 'ja',
    no: 'nee',
    startBudget: (budget) => `Het startbudget is ${number(budget)} euro.`,
    goal: ({ goal }) =>
      `Je doel: koop zo veel mogelijk ${goal === 'houses' ? 'huizen' : 'slaapkamers'}. Je ziet hoogstens ${MOST_OFFERS} huizen, een voor een, ` +
      'en een huis dat je laat gaan komt niet terug. Geld dat je overhoudt telt niet mee.',
    budgetRule: ({ overdraft }) =>
      overdraft
        ? 'Zolang je budget boven 0 is, mag je elk huis kopen, ook als je daardoor rood staat.'
        : 'Rood staan mag niet.',
    offer: (offer, budget) =>
      `Aanbod ${offer} van ${MOST_OFFERS}. Je budget: ${number(budget)} euro.`,
    // The exercise fixes this line, also the plural in "1 slaapkamers".
    house: ({ bedrooms, terrace, price }) =>
      `Huis met ${bedrooms} slaapkamers en ${terrace ? 'een' : 'geen'} terras: ${price} euro`,
    askBuy: 'Wil je dit huis kopen? (j/n) ',
    tooDear: 'Dit huis is te duur voor je budget.',
    spent: (budget) =>
      budget > 0
        ? `Je hebt nog ${number(budget)} euro, te weinig voor het goedkoopste huis.`
        : `Je budget is op${budget < 0 ? `, en je staat ${number(-budget)} euro rood` : ''}.`,
    allShown: (budget) => `Dat was het laatste huis. Je hebt nog ${number(budget)} euro.`,
    columns: {
      offer: 'aanbod',
      bedrooms: 'slaapkamers',
      terrace: 'terras',
      price: 'prijs',
      bought: 'gekocht',
    },
    listed: (offer, price, bought) =>
      `Huis ${offer}: ${price} euro, ${bought ? 'gekocht' : 'niet gekocht'}`,
    average: (price) =>
      price === null
        ? 'Je hebt niets gekocht, dus er is geen gemiddelde prijs.'
        : `De gemiddelde prijs van de gekochte huizen is ${number(price, 2)} euro.`,
    code: (code, seed) => `Trainingscode: ${code} (seed ${seed})`,
    handIn: 'Geef deze code aan je trainer.',
    resume: (code) => `Ga verder met: raadlab houses --resume ${code}`,
    handOut: (code) => `Deelnemers beginnen met: raadlab houses --resume ${code}`,
  }),
);

/** The closing: why the training ended, a table of every offer, and the mean price. */
export function closingOf(
  { settings, budget, offers }: Training,
  language: Language,
): { why: string; rows: string[][]; average: string } {
  const text = housesText[language];
  const word = (yes: boolean): string => (yes ? text.yes : text.no);
  const rows = offers.map(({ bedrooms, terrace, price, bought }, index) =>
    [index + 1, bedrooms, word(terrace), price, word(bought)].map(String),
  );
  return {
    why: isSpent(settings, budget) ? text.spent(budget) : text.allShown(budget),
    rows: [Object.values(text.columns), ...rows],
    average: text.average(averagePrice(offers)),
  };
}
