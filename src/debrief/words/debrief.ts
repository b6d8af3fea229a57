import { describeProblem } from '../../errors/error.ts';
import { homeworkRows } from '../../exam/words/class-table.ts';
import { nameKey } from '../../formats/codes/names.ts';
import type { Cell } from '../../formats/csv-out.ts';
import { traineeRows } from '../../houses/words/debrief-sheet.ts';
import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import type { Debrief, RepeatedName, Unreadable } from '../debrief.ts';

export const debriefText = translated(
  ({ all }) => ({
    about: 'make a ranking from training codes, or a class table from homework codes',
    input: 'codes, or files with names and codes: a table (.csv or .xlsx) or a chat',
    nameColumn: 'the column of names: its heading, letter or number; repeat it for a name in parts',
    codeColumn: 'the column of codes: its heading, letter or number; repeat it for more',
    repeated: ({ name, codes }: RepeatedName) =>
      `${name} has ${codes.length} different codes: ${all(codes)}. Each is listed; check which one counts.`,
    severalCodes: 'this name has several codes',
    row: (row: number) => `Row ${row}`,
  }),
  ({ all }) => ({
    about: 'maak een ranglijst uit trainingscodes, of een klasoverzicht uit huiswerkcodes',
    input: 'codes, of bestanden met namen en codes: een tabel (.csv of .xlsx) of een chat',
    nameColumn:
      'de kolom met namen: de kop, de letter of het nummer; herhaal dit voor een naam in delen',
    codeColumn:
      'de kolom met codes: de kop, de letter of het nummer; herhaal dit voor meer kolommen',
    repeated: ({ name, codes }) =>
      `${name} heeft ${codes.length} verschillende codes: ${all(codes)}. Ze staan allemaal in de lijst; kijk na welke telt.`,
    severalCodes: 'deze naam heeft meerdere codes',
    row: (row) => `Rij ${row}`,
  }),
);

export function describeUnreadable(
  { source, row, name, problem }: Unreadable,
  language: Language,
): string {
  const place = [row && debriefText[language].row(row), name].filter(Boolean).join(', ');
  return [source, place, describeProblem(problem, language)].filter(Boolean).join(': ');
}

/**
 * Everyone, for a spreadsheet. A damaged code gets a row too, so that nobody goes missing. Where
 * there are both trainings and homework, the two tables stand below each other.
 */
export function debriefRows(debrief: Debrief, language: Language): Cell[][] {
  const { groups, homework, unreadable, repeatedNames } = debrief;
  const repeated = new Set(
    repeatedNames.flatMap(({ name, codes }) => codes.map((code) => `${code} ${nameKey(name)}`)),
  );
  const remarkOn = (name: string | null, code: string): string =>
    name && repeated.has(`${code} ${nameKey(name)}`) ? debriefText[language].severalCodes : '';
  const damaged = unreadable.map((entry) => ({
    name: entry.name ?? null,
    code: entry.code,
    remark: describeUnreadable(entry, language),
  }));
  if (homework.length === 0) return traineeRows(groups, { remarkOn, damaged }, language);
  return [
    ...(groups.length > 0 ? [...traineeRows(groups, { remarkOn, damaged: [] }, language), []] : []),
    ...homeworkRows(homework, { remarkOn, damaged }, language),
  ];
}
