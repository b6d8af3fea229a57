// How names and codes were read, and what could not be known.

import { describeColumn, type Column } from '../../formats/codes/entry.ts';
import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import type { Source } from '../sources.ts';

export const sourcesText = translated(
  ({ all, count }) => ({
    codes: (codes: number) => count(codes, 'code', 'codes'),
    columns: (names: readonly string[]) =>
      `${names.length === 1 ? 'column' : 'columns'} ${all(names)}`,
    table: (codes: string, from: string) => `${codes} from ${from}`,
    names: (from: string) => `, names from ${from}`,
    noNames: ', without names',
    chat: (codes: string) => `${codes} from a chat, under the names of their senders`,
    lines: (codes: string) => `${codes} from a list, read line by line`,
    whose: (rows: readonly string[]) =>
      rows.length === 1
        ? `It is not clear whose code is in row ${all(rows)}.`
        : `It is not clear whose codes are in rows ${all(rows)}.`,
    more: (rows: number) => `${rows} more`,
    useFlag: 'Point out the names with --name-column, or fill them in.',
    writeName:
      'Write each name before its code, as in "Bram: code". For a table there is --name-column.',
    empty: (name: string) => `${name}: there are no training codes or homework codes in this.`,
  }),
  ({ all, count }) => ({
    codes: (codes) => count(codes, 'code', 'codes'),
    columns: (names) => `${names.length === 1 ? 'kolom' : 'de kolommen'} ${all(names)}`,
    table: (codes, from) => `${codes} uit ${from}`,
    names: (from) => `, namen uit ${from}`,
    noNames: ', zonder namen',
    chat: (codes) => `${codes} uit een chat, op naam van de afzender`,
    lines: (codes) => `${codes} uit een lijst, regel voor regel gelezen`,
    whose: (rows) =>
      rows.length === 1
        ? `Het is niet duidelijk van wie de code in rij ${all(rows)} is.`
        : `Het is niet duidelijk van wie de codes in de rijen ${all(rows)} zijn.`,
    more: (rows) => `${rows} andere`,
    useFlag: 'Wijs de namen aan met --name-column, of vul ze aan.',
    writeName:
      'Zet elke naam voor de code, zoals in "Bram: code". Voor een tabel is er --name-column.',
    empty: (name) => `${name}: hier staan geen trainingscodes of huiswerkcodes in.`,
  }),
);

const ROWS_SHOWN = 8;

export function describeSource(source: Source, language: Language): string {
  const text = sourcesText[language];
  const { label, form, entries, nameColumns, codeColumns } = source;
  const codes = text.codes(entries.filter(({ code }) => code).length);
  if (form !== 'table') return `${label}: ${text[form](codes)}.`;
  const from = (columns: readonly Column[]): string => text.columns(columns.map(describeColumn));
  const names = nameColumns.length > 0 ? text.names(from(nameColumns)) : text.noNames;
  return `${label}: ${codeColumns.length > 0 ? text.table(codes, from(codeColumns)) : codes}${names}.`;
}

/** Says which codes have no known owner. The front end adds what to do about it. */
export function describeNameless({ label, entries }: Source, language: Language): string | null {
  const text = sourcesText[language];
  const rows = [...new Set(entries.filter(({ name }) => !name).map(({ row }) => String(row)))];
  if (rows.length === 0) return null;
  const rest = rows.length > ROWS_SHOWN ? [text.more(rows.length - ROWS_SHOWN)] : [];
  return `${label}: ${text.whose([...rows.slice(0, ROWS_SHOWN), ...rest])}`;
}
