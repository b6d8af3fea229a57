import Papa from 'papaparse';
import type { Language } from '../i18n/language.ts';
import { formatPlain } from '../i18n/numbers.ts';

export type Cell = string | number | null;

const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@])/;

/** A table that Excel opens right in the given language. Text never becomes a formula. */
export function writeCsv(rows: readonly (readonly Cell[])[], language: Language): string {
  const written = (cell: Cell): string =>
    typeof cell === 'number' ? formatPlain(cell, language) : asText(cell ?? '');
  const table = Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter: language === 'nl' ? ';' : ',', newline: '\r\n' },
  );
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

// Papa's own escaping sees only strings, so it would also turn the number -0,5 into text.
export function asText(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}
