import { translated } from '../../i18n/translated.ts';

export const codes = translated(
  ({ number }) => ({
    'too-many-codes': (v: { max: number }) =>
      `There are more than ${number(v.max)} codes or names here, which is the limit. Give one group at a time.`,
    'too-long-for-codes': (v: { max: number }) =>
      `This has more than ${number(v.max)} lines, which is the limit. Keep only the part with the codes.`,
    'too-much-for-codes': (v: { max: number }) =>
      `This has more than ${number(v.max)} characters, which is the limit. Keep only the part with the codes.`,
    'too-wide-for-codes': (v: { max: number }) =>
      `This table has more than ${number(v.max)} columns, which is the limit. Keep only the names and the codes.`,
    'no-such-code-column': (v: { text: string; choices: readonly string[] }) =>
      `There is no column "${v.text}". Give the heading or the letter of one of these: ${v.choices.join(', ')}.`,
  }),
  ({ number }) => ({
    'too-many-codes': (v) =>
      `Hier staan meer dan ${number(v.max)} codes of namen, en dat is het maximum. Geef één groep tegelijk.`,
    'too-long-for-codes': (v) =>
      `Dit zijn meer dan ${number(v.max)} regels, en dat is het maximum. Bewaar alleen het stuk met de codes.`,
    'too-much-for-codes': (v) =>
      `Dit zijn meer dan ${number(v.max)} tekens, en dat is het maximum. Bewaar alleen het stuk met de codes.`,
    'too-wide-for-codes': (v) =>
      `Deze tabel heeft meer dan ${number(v.max)} kolommen, en dat is het maximum. Bewaar alleen de namen en de codes.`,
    'no-such-code-column': (v) =>
      `Er is geen kolom "${v.text}". Geef de kop of de letter van een van deze kolommen: ${v.choices.join(', ')}.`,
  }),
);
