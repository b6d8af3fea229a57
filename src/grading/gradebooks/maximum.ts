import { RaadlabError } from '../../errors/error.ts';
import { toHundredths } from '../scheme.ts';

/** The highest mark of an assignment, with the decimal mark that its gradebook uses. */
export interface Maximum {
  readonly points: number;
  readonly decimalMark: string;
}

const PLAIN = /^(?<whole>\d+)(?:(?<mark>[.,])(?<decimals>\d+))?$/;
const GROUPED =
  /^(?<whole>\d{1,3}(?<group>[.,'’\s])\d{3}(?:\k<group>\d{3})*)(?!\k<group>)(?<mark>[.,])(?<decimals>\d+)$/;
const DECIMALS_OR_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * Reads the cell `text` of the gradebook `name`. `10,000` is ten if the platform writes as many as
 * three decimals. If not, a spreadsheet wrote it, and there is no telling what it meant.
 */
export function maximumIn(name: string, text: string, mostDecimals: number): Maximum {
  if (!/[1-9]/.test(text)) throw new RaadlabError('no-maximum', { name });
  const {
    whole,
    mark = '.',
    decimals = '',
  } = (PLAIN.exec(text) ?? GROUPED.exec(text))?.groups ?? {};
  if (whole === undefined || (decimals.length > mostDecimals && DECIMALS_OR_THOUSANDS.test(text)))
    throw new RaadlabError('unclear-maximum', { name, text });
  return { points: Number(`${whole.replace(/\D/g, '')}.${decimals}`), decimalMark: mark };
}

/** A share of the maximum, as the gradebook writes a mark. */
export function shareOf({ points, decimalMark }: Maximum, share: number): string {
  return Math.min(toHundredths(share * points), points)
    .toFixed(2)
    .replace('.', decimalMark);
}
