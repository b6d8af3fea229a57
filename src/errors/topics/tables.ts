import { translated } from '../../i18n/translated.ts';
import { named, type Name } from './values.ts';

export const tables = translated(
  () => ({
    'not-a-table': (v: { name: string }) =>
      `${v.name} cannot be read as a table. Save it as .xlsx or .csv, without a password.`,
    'unclosed-quote': (v: { row: number }) =>
      `Row ${v.row}: a quote opens and never closes, so the rows below run together. Remove or close it.`,
    'empty-cell': (v: { name: Name; column: number }) =>
      `${named.en(v)}: column ${v.column} is empty. Fill it in, or remove the row.`,
    'no-picks': () => 'There are no picks. Give one number a row, or a number and its count.',
    'ambiguous-comma': (v: { row: number; text: string }) =>
      `Row ${v.row}: ${v.text} may be one number, or a number and its count. Add the header "number" or "number,count".`,
    'ambiguous-columns': (v: { row: number }) =>
      `Row ${v.row}: it is not clear which column has the picks. Head it "number", and a column of counts "count".`,
    'no-codes': () =>
      'There are no training codes here. Give codes, or a table with a column of them.',
  }),
  () => ({
    'not-a-table': (v) =>
      `${v.name} is niet te lezen als tabel. Sla het op als .xlsx of .csv, zonder wachtwoord.`,
    'unclosed-quote': (v) =>
      `Rij ${v.row}: een aanhalingsteken wordt niet gesloten, waardoor de rijen eronder aan elkaar plakken. Haal het weg of sluit het.`,
    'empty-cell': (v) =>
      `${named.nl(v)}: kolom ${v.column} is leeg. Vul iets in of haal de rij weg.`,
    'no-picks': () =>
      'Er staan geen gekozen getallen in. Zet op elke rij één getal, of een getal en een aantal.',
    'ambiguous-comma': (v) =>
      `Rij ${v.row}: ${v.text} kan één getal zijn, of een getal en een aantal. Zet er de kop "getal" of "getal,aantal" boven.`,
    'ambiguous-columns': (v) =>
      `Rij ${v.row}: het is niet duidelijk in welke kolom de getallen staan. Geef die de kop "getal", en een kolom met aantallen "aantal".`,
    'no-codes': () =>
      'Hier staan geen trainingscodes. Geef codes, of een tabel met een kolom codes.',
  }),
);
