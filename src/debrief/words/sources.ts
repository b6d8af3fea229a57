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
    chat: (codes: string) =>
      `${codes} from a chat, under their senders or the names that stand with them`,
    lines: (codes: string) => `${codes} from a list, read line by line`,
    whose: (rows: readonly string[]) =>
      rows.length === 1
        ? `It is not clear whose code is in row ${all(rows)}.`
        : `It is not clear whose codes are in rows ${all(rows)}.`,
    handOut: (rows: readonly string[]) =>
      `The code to start from is nobody's work, and is left out (${rows.length === 1 ? 'row' : 'rows'} ${all(rows)}).`,
    passedOver: (places: readonly string[], other: string) =>
      `Listed under ${all(places)}, and not under "${other}". Check that this is right.`,
    inRow: (name: string, row: string) => `${name} (row ${row})`,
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
    chat: (codes) => `${codes} uit een chat, op naam van de afzender of op de naam die erbij staat`,
    lines: (codes) => `${codes} uit een lijst, regel voor regel gelezen`,
    whose: (rows) =>
      rows.length === 1
        ? `Het is niet duidelijk van wie de code in rij ${all(rows)} is.`
        : `Het is niet duidelijk van wie de codes in de rijen ${all(rows)} zijn.`,
    handOut: (rows) =>
      `De startcode is geen werk van een deelnemer en telt niet mee (${rows.length === 1 ? 'rij' : 'de rijen'} ${all(rows)}).`,
    passedOver: (places, other) =>
      `Op naam gezet van ${all(places)}, en niet van "${other}". Kijk na of dat klopt.`,
    inRow: (name, row) => `${name} (rij ${row})`,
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
  const { label, form, entries, nameColumns, codeColumns, handOutRows = [] } = source;
  const codes = text.codes(entries.filter(({ code }) => code).length);
  const leftOut =
    handOutRows.length > 0 ? ` ${text.handOut(few(handOutRows.map(String), language))}` : '';
  if (form !== 'table') return `${label}: ${text[form](codes)}.${leftOut}`;
  const from = (columns: readonly Column[]): string => text.columns(columns.map(describeColumn));
  const names = nameColumns.length > 0 ? text.names(from(nameColumns)) : text.noNames;
  return `${label}: ${codeColumns.length > 0 ? text.table(codes, from(codeColumns)) : codes}${names}.${leftOut}`;
}

/** Says which codes have no known owner. The front end adds what to do about it. */
export function describeNameless({ label, entries }: Source, language: Language): string | null {
  const rows = [...new Set(entries.filter(({ name }) => !name).map(({ row }) => String(row)))];
  return rows.length > 0 ? `${label}: ${sourcesText[language].whose(few(rows, language))}` : null;
}

/** A line for each name that stood with a code, and did not get it. */
export function describePassedOver({ label, entries }: Source, language: Language): string[] {
  const text = sourcesText[language];
  const places = new Map<string, string[]>();
  for (const { name, row, passedOver } of entries) {
    if (!name || !passedOver) continue;
    if (!places.has(passedOver)) places.set(passedOver, []);
    places.get(passedOver)?.push(text.inRow(name, String(row)));
  }
  return [...places].map(
    ([other, all]) => `${label}: ${text.passedOver(few(all, language), other)}`,
  );
}

function few(items: readonly string[], language: Language): string[] {
  const rest = items.length - ROWS_SHOWN;
  return [...items.slice(0, ROWS_SHOWN), ...(rest > 0 ? [sourcesText[language].more(rest)] : [])];
}
