import type { Language } from '../../i18n/language.ts';
import { translated } from '../../i18n/translated.ts';
import { nameOf } from '../solve/pick-columns.ts';
import type { PickColumn, PickReading } from '../solve/read-picks.ts';

const MOST_LISTED = 5;

const picksText = translated(
  ({ number, count, all }) => ({
    read: (picks: number, source: string) => `${count(picks, 'pick', 'picks')}, ${source}.`,
    columns: (names: string[]) => `${names.length > 1 ? 'columns' : 'column'} ${all(names)}`,
    from: (columns: string) => `from ${columns}`,
    ofSheet: (sheet: string) => ` of sheet "${sheet}"`,
    counted: (column: string) => `, with their counts from ${column}`,
    forms: { list: 'from one line', named: 'each after a name' },
    unused: (columns: string) => `Not used: ${columns}.`,
    passedOver: (row: number, text: string, as: string) =>
      `Row ${row} ("${text}") was taken for ${as}, and not counted.`,
    kinds: { heading: 'a heading', total: 'a total', stray: 'a stray cell beside the table' },
    more: (rows: number) => `The same goes for ${number(rows)} more.`,
  }),
  ({ number, count, all }) => ({
    read: (picks, source) => `${count(picks, 'gekozen getal', 'gekozen getallen')}, ${source}.`,
    columns: (names) => `kolom ${all(names)}`,
    from: (columns) => `uit ${columns}`,
    ofSheet: (sheet) => ` van werkblad "${sheet}"`,
    counted: (column) => `, met de aantallen uit ${column}`,
    forms: { list: 'uit één regel', named: 'telkens achter een naam' },
    unused: (columns) => `Niet gebruikt: ${columns}.`,
    passedOver: (row, text, as) => `Rij ${row} ("${text}") is gelezen als ${as} en telt niet mee.`,
    kinds: { heading: 'kop', total: 'totaal', stray: 'losse cel naast de tabel' },
    more: (rows) => `Dat geldt voor nog ${number(rows)}.`,
  }),
);

/** How a table of picks was read: "24 picks, from column gok." */
export function describeReading(reading: PickReading, language: Language): string[] {
  const { total, form, sheet, columns, countColumn, unusedColumns, passedOver } = reading;
  const text = picksText[language];
  const naming = (some: readonly PickColumn[]): string =>
    text.columns([
      ...some.slice(0, MOST_LISTED).map(nameOf),
      ...(some.length > MOST_LISTED ? ['…'] : []),
    ]);
  const source =
    (form === 'columns' ? text.from(naming(columns)) : text.forms[form]) +
    (sheet === null ? '' : text.ofSheet(sheet)) +
    (countColumn ? text.counted(naming([countColumn])) : '');
  return [
    ...passedOver
      .slice(0, MOST_LISTED)
      .map(({ row, text: cells, as }) => text.passedOver(row, cells, text.kinds[as])),
    ...(passedOver.length > MOST_LISTED ? [text.more(passedOver.length - MOST_LISTED)] : []),
    text.read(total, source),
    ...(unusedColumns.length > 0 ? [text.unused(naming(unusedColumns))] : []),
  ];
}
