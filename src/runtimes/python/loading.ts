// The request that loads a program. `loading.py` and `syntax.py` are the other end.

import * as z from 'zod/mini';
import type { Program } from '../source.ts';
import { SOME_PLACE, TROUBLE } from './observed.ts';
import type { Request } from './python.ts';

export const SYNTAX = z.object({
  kind: z.enum([
    'pasted-character',
    'tabs',
    'expected',
    'never-closed',
    'unmatched',
    'open-string',
    'needs-indent',
    'bad-indent',
    'outside',
    'assignment',
    'old-print',
    'comma',
    'other',
  ]),
  /** The character or word that it is about, or nothing. */
  symbol: z.string(),
  /** Python's own line, which is English. */
  text: z.string(),
  place: SOME_PLACE,
});

/** A top-level statement that went wrong, with the name that it should have defined. */
const MISHAP = z.object({ trouble: TROUBLE, defines: z.nullable(z.string()) });

/** `owner` is the class that lacks the name, or null for the program itself. */
const MISSING = z.object({
  owner: z.nullable(z.string()),
  name: z.string(),
  /** A name that is there and looks like it, and its place. */
  near: z.nullable(z.string()),
  place: SOME_PLACE,
});

export const LOADED = z.object({
  /** Files, or cells of a notebook, that Python cannot read. The others are loaded. */
  unreadable: z.array(SYNTAX),
  mishaps: z.array(MISHAP),
  /** The libraries that it imports and we lack. Really using one ends in `CouldNotRun`. */
  lacking: z.array(z.object({ library: z.string(), place: SOME_PLACE })),
  missing: z.array(MISSING),
});

export type Syntax = z.infer<typeof SYNTAX>;
export type Missing = z.infer<typeof MISSING>;
export type Loaded = z.infer<typeof LOADED>;

export interface LoadOptions {
  /** Whether draws are recorded and can be scripted, and time stands still. */
  readonly isScripted: boolean;
  /** A top-level statement that calls one of these is trying the work out, and is passed over. */
  readonly tryOuts: readonly string[];
  /** The names to look for, each with the methods that it should have if it is a class. */
  readonly wanted: Readonly<Record<string, readonly string[]>>;
}

/** Must be the first request to a fresh interpreter. */
export function loading(program: Program, options: LoadOptions): Request<Loaded> {
  const files = program.map(({ name, text, cells = [1] }) => ({ name, text, cells }));
  return { name: 'load', input: { files, ...options }, answer: LOADED };
}

/**
 * Until the next reset, a run is stopped as soon as its allowance is spent. This is for a program
 * on which no mark depends: it need not be proved endless.
 */
export const DOING_WITHOUT_RESERVE: Request<null> = {
  name: 'do_without_reserve',
  input: {},
  answer: z.null(),
};
