import type { Remarks } from '../../formats/codes/entry.ts';
import type { Cell } from '../../formats/csv-out.ts';
import type { Language } from '../../i18n/language.ts';
import type { Group } from '../debrief.ts';
import { reportTraining } from '../report.ts';
import { rankingText } from './debrief.ts';

/** Every trainee, for a spreadsheet. */
export function traineeRows(
  groups: readonly Group[],
  { remarkOn, damaged }: Remarks,
  language: Language,
): Cell[][] {
  const { columns, unfinished } = rankingText[language];
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const records: Partial<Record<keyof typeof columns, Cell>>[] = [
    columns,
    ...groups.flatMap((group) =>
      group.trainees.map(({ rank, name, training }) => {
        const { review, code, budgetLeft, averagePrice, offers } = reportTraining(training);
        const purchases = offers.flatMap(({ bought, price }, at) =>
          bought ? `${at + 1} (${price})` : [],
        );
        return {
          group: group.number,
          rank,
          name,
          ...review,
          budgetLeft,
          averagePrice,
          code,
          remark: [!review && unfinished, remarkOn(name, code)].filter(Boolean).join(', '),
          bought: purchases.length,
          purchases: purchases.join(', '),
        };
      }),
    ),
    ...damaged,
  ];
  return records.map((record) => keys.map((key) => record[key] ?? null));
}
