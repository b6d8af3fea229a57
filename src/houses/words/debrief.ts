import { describeProblem } from '../../errors/error.ts';
import type { Cell } from '../../formats/csv-out.ts';
import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import { encodeTraining } from '../code.ts';
import type { Debrief, Group, Pitfall, Unreadable } from '../debrief.ts';
import { reportTraining } from '../report.ts';
import { housesText } from './houses.ts';
import { formatCost, formatLuck } from './review.ts';

export const debriefText = translated(
  () => ({
    about: 'rank a group of trainees from their training codes',
    input: 'training codes, or a table of names and codes (.csv or .xlsx)',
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
    },
    unfinished: 'not finished',
    pitfalls: 'Where the group lost most',
    pitfall: ({ number, wronglyBought, wronglyPassed }: Pitfall, house: string, cost: string) =>
      `Offer ${number}. ${house}. Wrongly bought by ${wronglyBought}, wrongly passed by ${wronglyPassed}; total cost ${cost}.`,
    row: (row: number) => `Row ${row}`,
  }),
  () => ({
    about: 'maak een ranglijst van een groep uit hun trainingscodes',
    input: 'trainingscodes, of een tabel met namen en codes (.csv of .xlsx)',
    group: ({ number, settings }) =>
      `Groep ${number}: moeilijkheidsgraad ${settings.difficulty}, ${settings.bonus ? 'met' : 'zonder'} bonus, ` +
      `rood staan mag${settings.overdraft ? '' : ' niet'}, meeste ${settings.goal === 'houses' ? 'huizen' : 'slaapkamers'}, seed ${settings.seed}`,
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
    },
    unfinished: 'niet af',
    pitfalls: 'Hier verloor de groep het meest',
    pitfall: ({ number, wronglyBought, wronglyPassed }, house, cost) =>
      `Aanbod ${number}. ${house}. Onterecht gekocht door ${wronglyBought}, onterecht overgeslagen door ${wronglyPassed}; totaal verlies ${cost}.`,
    row: (row) => `Rij ${row}`,
  }),
);

const PITFALLS_SHOWN = 3;

/** A group's ranking, to show: the headings, then a row for each trainee. */
export function rankingRows({ trainees }: Group, language: Language): string[][] {
  const { columns, unfinished } = debriefText[language];
  return [
    [columns.rank, columns.name, columns.mistakes, columns.luck, columns.score],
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
    ]),
  ];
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

export function describeUnreadable({ row, name, problem }: Unreadable, language: Language): string {
  const place = [row && debriefText[language].row(row), name].filter(Boolean).join(', ');
  return (place && `${place}: `) + describeProblem(problem, language);
}

/** Everyone, for a spreadsheet. A damaged code gets a row too, so that nobody goes missing. */
export function debriefRows({ groups, unreadable }: Debrief, language: Language): Cell[][] {
  const { columns, unfinished } = debriefText[language];
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const records: Partial<Record<keyof typeof columns, Cell>>[] = [
    columns,
    ...groups.flatMap((group) =>
      group.trainees.map(({ rank, name, training }) => {
        const { review, code, budgetLeft, averagePrice } = reportTraining(training);
        return {
          group: group.number,
          rank,
          name,
          ...review,
          budgetLeft,
          averagePrice,
          code,
          remark: review ? null : unfinished,
        };
      }),
    ),
    ...unreadable.map((entry) => ({
      name: entry.name,
      code: entry.code,
      remark: describeUnreadable(entry, language),
    })),
  ];
  return records.map((record) => keys.map((key) => record[key] ?? null));
}
