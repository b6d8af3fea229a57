// What the loaded program says, line by line. It never makes a part right or wrong: it helps to
// point at the line to change. `outline.py` is the other end.

import * as z from 'zod/mini';
import { isSamePlace, type Place } from '../source.ts';
import { PLACE } from './observed.ts';
import type { Request } from './python.ts';

const TRAITS = [
  'adds-one',
  'calls',
  'compares',
  'computes',
  'divides',
  'floors',
  'has-number',
  'looks-at-type',
  'prints',
  'returns',
  'tests',
] as const;

const BLOCK = { place: PLACE, lastLine: z.int() };

const DEFINITION = z.object({
  ...BLOCK,
  kind: z.enum(['class', 'function']),
  name: z.string(),
  /** The class or function that it stands in. */
  parent: z.nullable(z.object({ kind: z.enum(['class', 'function']), name: z.string() })),
  parameters: z.array(z.string()),
  decorators: z.array(z.string()),
  /** Nothing but `pass`, `...`, a docstring or `raise NotImplementedError`. */
  isEmpty: z.boolean(),
});

/** Names are those of variables, and of attributes with a dot in front. */
const LINE = z.object({
  place: PLACE,
  traits: z.array(z.enum(TRAITS)),
  reads: z.array(z.string()),
  writes: z.array(z.string()),
});

const LOOP = z.object({ ...BLOCK, kind: z.enum(['while', 'for']) });

const OUTLINE = z.object({
  definitions: z.array(DEFINITION),
  loops: z.array(LOOP),
  lines: z.array(LINE),
  /** Imports of libraries that we lack, each with the name that it binds, or `*`. */
  lacking: z.array(z.object({ library: z.string(), name: z.string(), place: PLACE })),
});

export type Outline = z.infer<typeof OUTLINE>;
export type Definition = z.infer<typeof DEFINITION>;
export type Line = z.infer<typeof LINE>;
export type Trait = (typeof TRAITS)[number];

export const OUTLINING: Request<Outline> = { name: 'outline', input: {}, answer: OUTLINE };

interface Block {
  readonly place: Place;
  readonly lastLine: number;
}

export function holds({ place, lastLine }: Block, { file, line }: Place): boolean {
  return file === place.file && line >= place.line && line <= lastLine;
}

/** Blocks come in the order of the text, so the last that holds a place is the innermost. */
export function innermost<Kind extends Block>(
  blocks: readonly Kind[],
  place: Place | null | undefined,
): Kind | undefined {
  return place ? blocks.findLast((block) => holds(block, place)) : undefined;
}

export function lineAt({ lines }: Outline, place: Place): Line {
  const line = lines.find((one) => isSamePlace(one.place, place));
  return line ?? { place, traits: [], reads: [], writes: [] };
}

/** A test for lines that have any of these traits. */
export function having(...traits: readonly Trait[]): (line: Line) => boolean {
  return (line) => traits.some((trait) => line.traits.includes(trait));
}
