// The numbers in a program's output, however it formats them.

export interface Numeral {
  readonly index: number;
  readonly text: string;
  /** `1,240` may be 1240 or 1.24, and `1120,1240` two numbers. */
  readonly readings: readonly Reading[];
}

interface Reading {
  readonly value: number;
  readonly decimals: number;
}

/** A minus is left out: it is as often a dash. */
export const NUMERAL = /\d+(?:[.,'\u00a0\u202f]\d+)*/g;

const FORMATS = [
  /^(\d+|\d{1,3}(?:[,'\s]\d{3})+)(?:\.(\d+))?$/,
  /^(\d+|\d{1,3}(?:[.'\s]\d{3})+)(?:,(\d+))?$/,
];
/** Money has two decimals, so three or more digits after a comma may start the next number. */
const LIST = /^\d+(,(\d{3,}|0))+$/;

export function numeralsIn(text: string): Numeral[] {
  // A plain space groups thousands only after a single digit that stands free.
  const joined = text.replace(/(?<![\d.,])(\d) (?=\d{3}(?!\d))/g, '$1\u00a0');
  return Array.from(joined.matchAll(NUMERAL), ({ 0: numeral, index }) => ({
    index,
    text: numeral,
    readings: readingsOf(numeral),
  }));
}

function readingsOf(numeral: string): Reading[] {
  if (!/\D/.test(numeral)) return [{ value: Number(numeral), decimals: 0 }];
  const formatted = FORMATS.flatMap((format) => {
    const [, whole, fraction = ''] = format.exec(numeral) ?? [];
    if (whole === undefined) return [];
    return { value: Number(`${whole.replace(/\D/g, '')}.${fraction}0`), decimals: fraction.length };
  });
  const isList = formatted.length === 0 || LIST.test(numeral) || numeral.includes('\u00a0');
  const parts = isList
    ? numeral.split(/\D/).map((part) => ({ value: Number(part), decimals: 0 }))
    : [];
  const isNew = (reading: Reading, at: number): boolean =>
    formatted.findIndex(({ value }) => value === reading.value) === at;
  return [...formatted.filter(isNew), ...parts];
}

export function numbersIn(text: string): number[] {
  return numeralsIn(text).flatMap(({ readings }) => readings.map(({ value }) => value));
}

export function timesShown(text: string, value: number): number {
  return numbersIn(text).filter((one) => one === Math.abs(value)).length;
}

/** Whether `value` is shown to the last digit that is written, rounded or cut off. */
export function showsAbout(text: string, value: number): boolean {
  return numeralsIn(text).some(({ readings }) =>
    readings.some(
      // A float is good for two decimals here.
      (one) => Math.abs(one.value - Math.abs(value)) < 10 ** -Math.min(one.decimals, 2),
    ),
  );
}

/** A line without its numbers, which differ from run to run. */
export function shapeOf(text: string): string {
  return text.replace(NUMERAL, '#').replace(/\s+/g, ' ').trim();
}
