import { RaadlabError } from '../../errors/error.ts';
import { LIMITS } from '../../limits.ts';

/** What one person handed in, still unchecked. */
export interface Entry {
  readonly code: string;
  readonly name?: string | null;
  /** Another name that stood with the code, where it is not certain that `name` is the right one. */
  readonly passedOver?: string;
  /** The spelling of `name` that a homework code was made under, where that stood with the code. */
  readonly madeFor?: string;
  readonly row?: number | null;
  /** The file or sheet, where there are several. */
  readonly source?: string;
}

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Empty where the table has none. */
  readonly heading: string;
}

/** Columns that overrule what is found, each by its heading, letter or number. */
export interface ColumnChoice {
  readonly nameColumns?: readonly string[];
  readonly codeColumns?: readonly string[];
}

/** What was found in one table or text, and how. */
export interface Reading {
  readonly form: 'table' | 'chat' | 'lines';
  readonly sheet?: string;
  readonly entries: readonly Entry[];
  /** The rows with a code to start from, which is nobody's work and is left out. */
  readonly handOutRows?: readonly number[];
  /** All that hold anything, those that gave names, and those that gave codes. Only a table has any. */
  readonly columns: readonly Column[];
  readonly nameColumns: readonly Column[];
  readonly codeColumns: readonly Column[];
}

/** What a spreadsheet of everyone's results has to say besides those results. */
export interface Remarks {
  /** Empty where there is nothing to say. */
  readonly remarkOn: (name: string | null, code: string) => string;
  readonly damaged: readonly { name: string | null; code: string; remark: string }[];
}

const LONGEST_TEXT = 200;

/** No name, heading or code is this long, so the rest need not be read or shown. */
export function clipped(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

export function requireFewCodes(count: number): void {
  if (count > LIMITS.codes.max) throw new RaadlabError('too-many-codes', { max: LIMITS.codes.max });
}

/** As a spreadsheet names it: A to Z, then AA. */
export function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

export function describeColumn({ index, heading }: Column): string {
  return heading ? `${letterOf(index)} (${heading})` : letterOf(index);
}
