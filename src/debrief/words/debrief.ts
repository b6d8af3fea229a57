import { describeProblem } from '../../errors/error.ts';
import { describeCopies, homeworkRows } from '../../exam/words/class-table.ts';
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
    otherNames: (names: readonly string[]) =>
      names.length === 1
        ? `The code of ${all(names)} was made under another name. It may be someone else's, or the name was typed differently.`
        : `The codes of ${all(names)} were made under other names. They may be someone else's, or the names were typed differently.`,
    otherName: 'this code was made under another name',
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
    otherNames: (names) =>
      names.length === 1
        ? `De code van ${all(names)} is met een andere naam gemaakt. Misschien is hij van iemand anders, of is de naam anders getypt.`
        : `De codes van ${all(names)} zijn met een andere naam gemaakt. Misschien zijn ze van iemand anders, of zijn de namen anders getypt.`,
    otherName: 'deze code is met een andere naam gemaakt',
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

/** What the reader of the results should check. */
export function describeDoubts(
  { repeatedNames, homework, otherNames }: Debrief,
  language: Language,
): string[] {
  const text = debriefText[language];
  const copies = new Set(
    homework.flatMap(({ sharedCodes }) => sharedCodes.map(({ code }) => code)),
  );
  const names = new Set(otherNames.flatMap(({ name, code }) => (copies.has(code) ? [] : name)));
  return [
    ...repeatedNames.map(text.repeated),
    ...homework.flatMap((group) => describeCopies(group, language)),
    ...(names.size > 0 ? [text.otherNames([...names])] : []),
  ];
}

/**
 * Everyone, for a spreadsheet. A damaged code gets a row too, so that nobody goes missing. Where
 * there are both trainings and homework, the two tables stand below each other.
 */
export function debriefRows(debrief: Debrief, language: Language): Cell[][] {
  const { groups, homework, unreadable, repeatedNames, otherNames } = debrief;
  const text = debriefText[language];
  const keyOf = (name: string, code: string): string => `${code} ${nameKey(name)}`;
  const remarks = new Map([
    ...otherNames.map(({ name, code }) => [keyOf(name, code), text.otherName] as const),
    ...repeatedNames.flatMap(({ name, codes }) =>
      codes.map((code) => [keyOf(name, code), text.severalCodes] as const),
    ),
  ]);
  const remarkOn = (name: string | null, code: string): string =>
    remarks.get(keyOf(name ?? '', code)) ?? '';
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
