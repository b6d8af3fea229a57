import { describeProblem } from '../../errors/error.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES, translated } from '../../i18n/translated.ts';
import { encodeTraining } from '../code.ts';
import type { Group, Pitfall, RepeatedName, Unreadable } from '../debrief.ts';
import { averagePrice, type Training } from '../training.ts';
import { housesText } from './houses.ts';
import { formatCost, formatLuck } from './review.ts';

export const debriefText = translated(
  ({ all, count }) => ({
    about: 'rank a group of trainees from their training codes',
    input: 'training codes, or files with names and codes: a table (.csv or .xlsx) or a chat',
    nameColumn: 'the column of names: its heading, letter or number; repeat it for a name in parts',
    codeColumn: 'the column of codes: its heading, letter or number; repeat it for more',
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
    repeated: ({ name, codes }: RepeatedName) =>
      `${name} has ${codes.length} different codes: ${all(codes)}. Each is listed; check which one counts.`,
    severalCodes: 'this name has several codes',
    row: (row: number) => `Row ${row}`,
  }),
  ({ all, count }) => ({
    about: 'maak een ranglijst van een groep uit hun trainingscodes',
    input: 'trainingscodes, of bestanden met namen en codes: een tabel (.csv of .xlsx) of een chat',
    nameColumn:
      'de kolom met namen: de kop, de letter of het nummer; herhaal dit voor een naam in delen',
    codeColumn:
      'de kolom met codes: de kop, de letter of het nummer; herhaal dit voor meer kolommen',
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
    repeated: ({ name, codes }) =>
      `${name} heeft ${codes.length} verschillende codes: ${all(codes)}. Ze staan allemaal in de lijst; kijk na welke telt.`,
    severalCodes: 'deze naam heeft meerdere codes',
    row: (row) => `Rij ${row}`,
  }),
);

const PITFALLS_SHOWN = 5;

/** A group's ranking, to show: the headings, then a row for each trainee. */
export function rankingRows({ trainees }: Group, language: Language): string[][] {
  const { columns, unfinished } = debriefText[language];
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
      debriefText[language].pitfall(
        pitfall,
        housesText[language].house(pitfall.house),
        formatCost(pitfall.totalCost, language),
      ),
    );
}

export function describeUnreadable(
  { source, row, name, problem }: Unreadable,
  language: Language,
): string {
  const place = [row && debriefText[language].row(row), name].filter(Boolean).join(', ');
  return [source, place, describeProblem(problem, language)].filter(Boolean).join(': ');
}
