// Numbers as people print them.

/** `3,4` may be one number or two, and `1.234` a thousand times as much. */
export const WAYS = ['plain', 'comma', 'list'] as const;
export type Way = (typeof WAYS)[number];

const WHOLE = /^\d+$/;
const CURRENCY = /\p{Sc}/u;
const WITH_POINT = /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?(e.*)?$/;
const WITH_COMMA = /^-?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/;
/** Far more than anyone prints on purpose, and less than the noise of floats. */
const DIGITS = 11;

/** A way that does not fit the numeral reads it plainly. */
export function valuesOf(numeral: string, way: Way): number[] {
  if (WHOLE.test(numeral)) return [Number(numeral)];
  if (CURRENCY.test(numeral)) return valuesOf(numeral.replace(CURRENCY, ''), way);
  const isList = way === 'list' && numeral.includes(',');
  if (!isList && WITH_COMMA.test(numeral) && (way === 'comma' || !WITH_POINT.test(numeral)))
    return [Number(numeral.replaceAll('.', '').replace(',', '.'))];
  if (!isList && WITH_POINT.test(numeral)) return [Number(numeral.replaceAll(',', ''))];
  return numeral.split(numeral.includes(',') ? ',' : '.').flatMap((one) => valuesOf(one, 'plain'));
}

/** A half goes to the even side, as when a program rounds. */
export function rounded(value: number, decimals: number | null): number {
  if (Number.isInteger(value) || !Number.isFinite(value))
    return Math.min(value, Number.MAX_VALUE) + 0;
  if (decimals === null) return Number(value.toPrecision(DIGITS));
  const isHalf = /50{19}$/.test(value.toFixed(decimals + 20));
  const scale = 10 ** decimals;
  return (
    (isHalf ? (2 * Math.round((value * scale) / 2)) / scale : Number(value.toFixed(decimals))) + 0
  );
}
