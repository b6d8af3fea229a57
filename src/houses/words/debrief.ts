import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import { encodeTraining } from '../code.ts';
import type { Group, Pitfall } from '../debrief.ts';
import { averagePrice, type Training } from '../training.ts';
import { housesText } from './houses.ts';
import { formatCost, formatLuck } from './review.ts';

export const rankingText = translated(
  ({ all, count }) => ({
    group: ({ number, settings }: Group) =>
      `Group ${number}: difficulty ${settings.difficulty}, ${settings.bonus ? 'with' : 'no'} bonus, ` +
      `${settings.overdraft ? 'overdraft' : 'no debt'}, most ${settings.goal}, seed ${settings.seed}`,
    columns: {
      group: 'group',
      rank: 'rank',
      name: 'name',
      mistakes: 'mistakes',
      luck: 'luck',
      score: 'score',
      expected: 'expected',
      hindsight: 'hindsight',
      budgetLeft: 'budget left',
      averagePrice: 'mean price',
      code: 'code',
      remark: 'remark',
      bought: 'bought',
      purchases: 'offers bought',
    },
    unfinished: 'not finished',
    pitfalls: 'The commonest pitfalls',
    pitfall: ({ number, wronglyBought, wronglyPassed }: Pitfall, house: string, cost: string) =>
      `Offer ${number}. ${house}. ${all([
        ...(wronglyBought > 0
          ? [`${count(wronglyBought, 'trainee', 'trainees')} should have waited`]
          : []),
        ...(wronglyPassed > 0
          ? [`${count(wronglyPassed, 'trainee', 'trainees')} should have bought it`]
          : []),
      ])}. Total cost: ${cost}.`,
  }),
  ({ all, count }) => ({
    group: ({ number, settings }) =>
      `Groep ${number}: moeilijkheidsgraad ${settings.difficulty}, ${settings.bonus ? 'met' : 'zonder'} bonus, ` +
      `rood staan mag${settings.overdraft ? '' : ' niet'}, zo veel mogelijk ${settings.goal === 'houses' ? 'huizen' : 'slaapkamers'}, seed ${settings.seed}`,
    columns: {
      group: 'groep',
      rank: 'plaats',
      name: 'naam',
      mistakes: 'verlies',
      luck: 'geluk',
      score: 'score',
      expected: 'verwacht',
      hindsight: 'achteraf haalbaar',
      budgetLeft: 'budget over',
      averagePrice: 'gemiddelde prijs',
      code: 'code',
      remark: 'opmerking',
      bought: 'gekocht',
      purchases: 'gekocht aanbod',
    },
    unfinished: 'niet af',
    pitfalls: 'Valkuilen waar de meesten in trapten',
    pitfall: ({ number, wronglyBought, wronglyPassed }, house, cost) =>
      `Aanbod ${number}. ${house}. ${all([
        ...(wronglyBought > 0
          ? [`${count(wronglyBought, 'deelnemer had', 'deelnemers hadden')} beter kunnen wachten`]
          : []),
        ...(wronglyPassed > 0
          ? [`${count(wronglyPassed, 'deelnemer had', 'deelnemers hadden')} het beter kunnen kopen`]
          : []),
      ])}. Verlies in totaal: ${cost}.`,
  }),
);

const PITFALLS_SHOWN = 5;

/** A group's ranking, to show: the headings, then a row for each trainee. */
export function rankingRows({ trainees }: Group, language: Language): string[][] {
  const { columns, unfinished } = rankingText[language];
  return [
    [
      columns.rank,
      columns.name,
      columns.mistakes,
      columns.luck,
      columns.score,
      columns.bought,
      columns.averagePrice,
    ],
    ...trainees.map(({ rank, name, training, review }) => [
      String(rank ?? '–'),
      name ?? encodeTraining(training),
      ...(review
        ? [
            formatCost(review.mistakes.value, language),
            formatLuck(review.luck.value, language),
            String(review.score),
          ]
        : [unfinished, '', '']),
      ...purchaseCells(training, language),
    ]),
  ];
}

function purchaseCells({ offers }: Training, language: Language): string[] {
  const mean = averagePrice(offers);
  const bought = offers.filter((offer) => offer.bought).length;
  return [String(bought), mean === null ? '–' : STYLES[language].number(mean, 2)];
}

export function describePitfalls({ pitfalls }: Group, language: Language): string[] {
  return pitfalls
    .slice(0, PITFALLS_SHOWN)
    .map((pitfall) =>
      rankingText[language].pitfall(
        pitfall,
        housesText[language].house(pitfall.house),
        formatCost(pitfall.totalCost, language),
      ),
    );
}
