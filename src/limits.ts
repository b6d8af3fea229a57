import { RaadlabError } from './errors/error.ts';
import type { Name } from './errors/topics/values.ts';

/** Both ends are included. */
export interface Limit {
  readonly min: number;
  readonly max: number;
}

export const MEGABYTE = 2 ** 20;

export const LIMITS = {
  bound: { min: 0, max: 1e15 },
  maxTurns: { min: 0, max: 1e6 },
  games: { min: 1, max: 1e9 },
  digits: { min: 2, max: 10 },
  examHigh: { min: 1, max: 1e15 },
  examN: { min: 2, max: 1e15 },
  versions: { min: 1, max: 40 },
  difficulty: { min: 1, max: 9 },
  trainingSeed: { min: 0, max: 2 ** 32 - 1 },
  codes: { min: 0, max: 10_000 },
  codeRows: { min: 0, max: 100_000 },
  codeCharacters: { min: 0, max: 3_000_000 },
  codeColumns: { min: 0, max: 1000 },
  solvedNumbers: { min: 1, max: 10_000 },
  adversaryNumbers: { min: 1, max: 300 },
  pickCount: { min: 0, max: 1e10 },
  refereeSeconds: { min: 0, max: 3600 },
  port: { min: 0, max: 65_535 },
  submissions: { min: 1, max: 5000 },
  sourceBytes: { min: 0, max: MEGABYTE },
  dataFiles: { min: 0, max: 100 },
  dataBytes: { min: 0, max: 2 * MEGABYTE },
  points: { min: 0, max: 1000 },
  phrases: { min: 0, max: 5000 },
  decimals: { min: 0, max: 9 },
  cases: { min: 1, max: 200 },
  aliasBytes: { min: 0, max: 10 * MEGABYTE },
  handoutBytes: { min: 0, max: 50 * MEGABYTE },
  oneFileBytes: { min: 0, max: 15 * MEGABYTE },
  classBytes: { min: 0, max: 500 * MEGABYTE },
  tableBytes: { min: 0, max: 20 * MEGABYTE },
  workbookBytes: { min: 0, max: 200 * MEGABYTE },
  tableRows: { min: 0, max: 500_000 },
  tableLines: { min: 0, max: 2_000_000 },
  tableColumns: { min: 0, max: 2 ** 14 },
  tableCells: { min: 0, max: 2_000_000 },
  tableCharacters: { min: 0, max: 20 * MEGABYTE },
  rowCharacters: { min: 0, max: 500_000 },
  cellCharacters: { min: 0, max: 2 ** 15 - 1 },
} as const satisfies Record<string, Limit>;

/** `value`, if it is whole and within the limit. `name` is what the error calls it. */
export function requireWhole(name: Name, value: number | bigint, { min, max }: Limit): number {
  if (typeof value !== 'bigint' && !Number.isInteger(value)) {
    const code = Number.isFinite(value) ? 'not-whole' : 'not-a-number';
    throw new RaadlabError(code, { name, text: String(value) });
  }
  if (value < min || value > max) {
    throw new RaadlabError('out-of-limits', { name, value, min, max });
  }
  return Number(value);
}

/** Any whole number that a JavaScript number holds exactly. */
export const SAFE: Limit = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

export function requireSize(name: string, bytes: number, { max }: Limit): void {
  if (bytes > max) throw new RaadlabError('too-large', { name, megabytes: max / MEGABYTE });
}

/** The choice that `text` names, in any letter case. */
export function requireChoice<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const plain = typeof text === 'string' ? text.trim().toLowerCase() : text;
  const choice = choices.find((candidate) => candidate === plain);
  if (choice === undefined) throw new RaadlabError('unknown-choice', { name, text, choices });
  return choice;
}
