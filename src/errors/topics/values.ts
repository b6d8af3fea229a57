import { translated } from '../../i18n/translated.ts';

/** What an error calls a value: a flag, a field or an argument, or the row of a table. */
export type Name = string | { readonly row: number };

const naming =
  (row: string) =>
  ({ name }: { name: Name }): string =>
    typeof name === 'string' ? name : `${row} ${name.row}`;
export const named = { en: naming('Row'), nl: naming('Rij') };

export const values = translated(
  ({ number }) => ({
    'not-a-number': (v: { name: Name; text: string }) =>
      `${named.en(v)}: ${v.text ? `"${v.text}" is not a number` : 'this is empty'}. Type a whole number, such as 100.`,
    'not-whole': (v: { name: Name; text: string }) =>
      `${named.en(v)}: ${v.text} is not a whole number. Leave out the decimals.`,
    'out-of-limits': (v: { name: Name; value: number | bigint; min: number; max: number }) =>
      `${named.en(v)}: ${number(v.value)} is too ${v.value < v.min ? 'small' : 'large'}. ` +
      `Choose a number from ${number(v.min)} to ${number(v.max)}.`,
    'low-above-high': (v: { low: number; high: number }) =>
      `The low bound (${number(v.low)}) is above the high bound (${number(v.high)}). ` +
      'Swap them, or change one.',
    'unknown-choice': (v: { name: string; text: string; choices: readonly string[] }) =>
      `${v.name}: "${v.text}" is unknown. Choose from ${v.choices.join(', ')}.`,
    'not-true-or-false': (v: { name: string; text: string }) =>
      `${v.name}: ${v.text} is not true or false.`,
    'unequal-lengths': (v: { names: readonly [string, string] }) =>
      `${v.names.join(' and ')} must be lists of the same length.`,
    'not-a-share': (v: { name: string; text: string }) =>
      `${v.name}: "${v.text}" is not a share from 0 to 1 with at most 8 decimals. Type 0.5, 50% or 1/2.`,
    'not-seconds': (v: { name: string; text: string; max: number }) =>
      `${v.name}: "${v.text}" is not a time above 0 and up to ${v.max} seconds. Type 2 or 0.5.`,
    'not-text': (v: { name: string; text: string }) => `${v.name}: ${v.text} is not text.`,
    'not-a-set-code': (v: { name: string; text: string; longest: number }) =>
      `${v.name}: ${v.text ? `"${v.text}" is not a set code` : 'this is empty'}. ` +
      `A set code starts with a letter and has up to ${v.longest} letters and digits, such as B4821.`,
    'no-name': () => 'Type your name first: your version is made from it.',
  }),
  ({ number }) => ({
    'not-a-number': (v) =>
      `${named.nl(v)}: ${v.text ? `"${v.text}" is geen getal` : 'er staat niets'}. Typ een geheel getal, zoals 100.`,
    'not-whole': (v) => `${named.nl(v)}: ${v.text} is geen geheel getal. Laat de decimalen weg.`,
    'out-of-limits': (v) =>
      `${named.nl(v)}: ${number(v.value)} is te ${v.value < v.min ? 'klein' : 'groot'}. ` +
      `Kies een getal van ${number(v.min)} tot en met ${number(v.max)}.`,
    'low-above-high': (v) =>
      `De ondergrens (${number(v.low)}) ligt boven de bovengrens (${number(v.high)}). ` +
      'Draai ze om of pas er een aan.',
    'unknown-choice': (v) =>
      `${v.name}: "${v.text}" is onbekend. Kies uit ${v.choices.join(', ')}.`,
    'not-true-or-false': (v) => `${v.name}: ${v.text} is geen true of false.`,
    'unequal-lengths': (v) => `${v.names.join(' en ')} moeten even lange lijsten zijn.`,
    'not-a-share': (v) =>
      `${v.name}: "${v.text}" is geen kans van 0 tot en met 1 met hoogstens 8 decimalen. Typ 0,5 of 50% of 1/2.`,
    'not-seconds': (v) =>
      `${v.name}: "${v.text}" is geen tijd tussen 0 en ${v.max} seconden. Typ 2 of 0,5.`,
    'not-text': (v) => `${v.name}: ${v.text} is geen tekst.`,
    'not-a-set-code': (v) =>
      `${v.name}: ${v.text ? `"${v.text}" is geen setcode` : 'er staat niets'}. ` +
      `Een setcode begint met een letter en heeft hoogstens ${v.longest} letters en cijfers, zoals B4821.`,
    'no-name': () => 'Typ eerst je naam: daarmee wordt je eigen versie gemaakt.',
  }),
);
