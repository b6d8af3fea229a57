// How a folder or a browser remembers which set was printed. Every later release must open version 1.

import * as z from 'zod/mini';
import { parseJson } from '../../formats/json-in.ts';
import { requireOwnNumbers } from '../exam.ts';
import type { PrintedSet } from './printed-set.ts';
import { parseSetSeed } from './set-code.ts';

const HEAD = { format: 'raadlab-set', version: 1 } as const;

const number = z.exactOptional(z.int());
const SAVED = z.object({
  format: z.literal(HEAD.format),
  version: z.literal(HEAD.version),
  seed: z.string(),
  count: z.int(),
  own: z.object({ digits: number, high: number, secret: number, n: number }),
});

export function saveSet({ seed, count, own }: PrintedSet): string {
  return JSON.stringify({ ...HEAD, seed: String(seed), count, own: requireOwnNumbers(own) });
}

/** Undefined for a text of another format. A set that was edited past its limits is refused. */
export function openSet(text: string): PrintedSet | undefined {
  const saved = parseJson(text, SAVED);
  return (
    saved && {
      seed: parseSetSeed('seed', saved.seed),
      count: saved.count,
      own: requireOwnNumbers(saved.own),
    }
  );
}

/** Whether both give the same versions, as far as the shorter goes. */
export function isSameSet(one: PrintedSet, other: PrintedSet): boolean {
  return saveSet({ ...one, count: other.count }) === saveSet(other);
}
