import { translated } from '../../i18n/translated.ts';
import { named, type Name } from './values.ts';

export type TableLimit =
  | 'tableRows'
  | 'tableLines'
  | 'tableColumns'
  | 'tableCells'
  | 'tableCharacters'
  | 'rowCharacters'
  | 'cellCharacters';

export const tables = translated(
  ({ number, either }) => ({
    'not-a-table': (v: { name: string }) =>
      `${v.name} cannot be read as a table. Save it as .xlsx or .csv, without a password.`,
    'unclosed-quote': (v: { row: number }) =>
      `Row ${v.row}: a quote opens and never closes, so the rows below run together. Remove or close it.`,
    'table-too-large': (v: { row: number; limit: TableLimit; max: number }) =>
      `Row ${v.row}: ${
        {
          tableRows: `the table has more than ${number(v.max)} filled rows`,
          tableLines: `the text has more than ${number(v.max)} lines`,
          tableColumns: `the table has more than ${number(v.max)} columns`,
          tableCells: `the table has more than ${number(v.max)} cells`,
          tableCharacters: `the table has more than ${number(v.max)} characters`,
          rowCharacters: `this row has more than ${number(v.max)} characters`,
          cellCharacters: `a cell has more than ${number(v.max)} characters`,
        }[v.limit]
      }, which is the limit. Keep only what is needed.`,
    'endless-cell': (v: { name: string; max: number }) =>
      `${v.name} has a cell of more than ${number(v.max)} characters, which is the limit. Shorten it.`,
    'empty-cell': (v: { name: Name; column: number }) =>
      `${named.en(v)}: column ${v.column} is empty. Fill it in, or remove the row.`,
    'no-picks': () => 'There are no picks. Give one number a row, or a number and its count.',
    'ambiguous-comma': (v: { row: number; text: string }) =>
      `Row ${v.row}: ${v.text} may be one number, or a number and its count. Add the header "number" or "number,count".`,
    'ambiguous-columns': (v: { row: number; columns: readonly string[] }) =>
      `Row ${v.row}: it is not clear which column has the picks. Choose column ${either(v.columns)} (--column), or head it "number", and a column of counts "count".`,
    'ambiguous-counts': (v: { row: number; column: string }) =>
      `Row ${v.row}: it is not clear whether column ${v.column} says how often each number was picked. Choose it as the column of counts (--count-column), or choose none (--count-column none).`,
    'repeated-pick': (v: { row: number; text: string }) =>
      `Row ${v.row}: ${v.text} comes twice, so it is not clear that a row is a number and its count. Choose the column of picks (--column 1), that of counts (--count-column 2), or all columns (--column all).`,
    'no-such-pick-column': (v: { text: string; columns: readonly string[] }) =>
      `"${v.text}" does not name one column of this table. Choose column ${either(v.columns)}.`,
    'same-pick-column': () =>
      'The picks and their counts cannot come from the same column. Choose another for one of them.',
    'no-codes': () =>
      'There are no training codes or homework codes here. Give codes, or a table with a column of them.',
  }),
  ({ number, either }) => ({
    'not-a-table': (v) =>
      `${v.name} is niet te lezen als tabel. Sla het op als .xlsx of .csv, zonder wachtwoord.`,
    'unclosed-quote': (v) =>
      `Rij ${v.row}: een aanhalingsteken wordt niet gesloten, waardoor de rijen eronder aan elkaar plakken. Haal het weg of sluit het.`,
    'table-too-large': (v) =>
      `Rij ${v.row}: ${
        {
          tableRows: `de tabel heeft meer dan ${number(v.max)} ingevulde rijen`,
          tableLines: `de tekst heeft meer dan ${number(v.max)} regels`,
          tableColumns: `de tabel heeft meer dan ${number(v.max)} kolommen`,
          tableCells: `de tabel heeft meer dan ${number(v.max)} cellen`,
          tableCharacters: `de tabel heeft meer dan ${number(v.max)} tekens`,
          rowCharacters: `deze rij heeft meer dan ${number(v.max)} tekens`,
          cellCharacters: `een cel heeft meer dan ${number(v.max)} tekens`,
        }[v.limit]
      }. Dat is te veel. Laat alleen staan wat nodig is.`,
    'endless-cell': (v) =>
      `In ${v.name} staat een cel met meer dan ${number(v.max)} tekens. Maak die korter.`,
    'empty-cell': (v) =>
      `${named.nl(v)}: kolom ${v.column} is leeg. Vul iets in of haal de rij weg.`,
    'no-picks': () =>
      'Er staan geen gekozen getallen in. Zet op elke rij één getal, of een getal en een aantal.',
    'ambiguous-comma': (v) =>
      `Rij ${v.row}: ${v.text} kan één getal zijn, of een getal en een aantal. Zet er de kop "getal" of "getal,aantal" boven.`,
    'ambiguous-columns': (v) =>
      `Rij ${v.row}: het is niet duidelijk in welke kolom de gekozen getallen staan. Kies kolom ${either(v.columns)} (--column), of zet er de kop "getal" boven, en "aantal" boven een kolom met aantallen.`,
    'ambiguous-counts': (v) =>
      `Rij ${v.row}: het is niet duidelijk of in kolom ${v.column} staat hoe vaak elk getal gekozen is. Kies die als kolom met aantallen (--count-column), of kies er geen (--count-column geen).`,
    'repeated-pick': (v) =>
      `Rij ${v.row}: ${v.text} staat er twee keer, dus het is niet duidelijk of elke rij een getal en een aantal is. Kies de kolom met getallen (--column 1), die met aantallen (--count-column 2) of alle kolommen (--column alle).`,
    'no-such-pick-column': (v) =>
      `"${v.text}" wijst niet één kolom van deze tabel aan. Kies kolom ${either(v.columns)}.`,
    'same-pick-column': () =>
      'De getallen en de aantallen kunnen niet uit dezelfde kolom komen. Kies voor een van beide een andere.',
    'no-codes': () =>
      'Hier staan geen trainingscodes of huiswerkcodes. Geef codes, of een tabel met een kolom codes.',
  }),
);
