import type { Cell } from '../../formats/csv-out.ts';
import type { Language } from '../../i18n/language.ts';
import { nameKey, type Debrief } from '../debrief.ts';
import { reportTraining } from '../report.ts';
import { debriefText, describeUnreadable } from './debrief.ts';

/** Everyone, for a spreadsheet. A damaged code gets a row too, so that nobody goes missing. */
export function debriefRows(
  { groups, unreadable, repeatedNames }: Debrief,
  language: Language,
): Cell[][] {
  const { columns, unfinished, severalCodes } = debriefText[language];
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const repeated = new Set(repeatedNames.map(({ name }) => nameKey(name)));
  const records: Partial<Record<keyof typeof columns, Cell>>[] = [
    columns,
    ...groups.flatMap((group) =>
      group.trainees.map(({ rank, name, training }) => {
        const { review, code, budgetLeft, averagePrice, offers } = reportTraining(training);
        const purchases = offers.flatMap(({ bought, price }, at) =>
          bought ? `${at + 1} (${price})` : [],
        );
        const remarks = [
          !review && unfinished,
          name && repeated.has(nameKey(name)) && severalCodes,
        ];
        return {
          group: group.number,
          rank,
          name,
          ...review,
          budgetLeft,
          averagePrice,
          code,
          remark: remarks.filter(Boolean).join(', '),
          bought: purchases.length,
          purchases: purchases.join(', '),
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
