// Pairs of programs that are the same but for names, comments and layout. This is a reason for a
// teacher to look, and never touches a mark.

import type { SourceLanguage, Token } from '../runtimes/language.ts';
import type { Place, Program } from '../runtimes/source.ts';
import type { Assignment } from './assignment.ts';
import { distinct, groupBy } from './intake/collections.ts';

export interface LookAlike {
  readonly students: readonly [string, string];
  /** Of the code that is their own, the share that the two have in common: from 0 to 1. */
  readonly share: number;
  /** For each of the two, the lines of that common code. */
  readonly places: readonly [readonly Place[], readonly Place[]];
}

/** Programs are compared by their passages: all runs of this many tokens. */
const PASSAGE = 16;
/** A few lines alike are chance, or the same small slip. */
const LEAST_PASSAGES = 60;
/** The plainest solutions of a short exercise come to three quarters, with no copying at all. */
const LEAST_SHARE = 0.8;
const MOST_CHARACTERS = 100_000;

/** A program's passages by their hash. */
type Passages = Map<number, { file: number; tokens: readonly Token[]; start: number }>;

export function lookAlikes(
  submissions: readonly { readonly student: string; readonly program: Program }[],
  { traits: { language }, task }: Pick<Assignment, 'traits' | 'task'>,
): LookAlike[] {
  const works = submissions.filter(({ program }) => program.length > 0);
  if (works.length < 2) return [];
  const starter = Object.values(task).map(({ starter: text }) => ({ path: '', name: '', text }));
  const given = passagesOf(starter, language);

  const holders = new Map<number, number[]>();
  for (const [index, { program }] of works.entries()) {
    for (const hash of passagesOf(program, language).keys()) {
      if (!given.has(hash) && !holders.get(hash)?.push(index)) holders.set(hash, [index]);
    }
  }
  const own = [...holders].filter(([, some]) => !isCommon(some.length, works.length));
  const sizes = groupBy(
    own.flatMap(([, some]) => some),
    (index) => index,
  );
  const pairs = groupBy(
    own.flatMap(([hash, some]) =>
      some.flatMap((a, at) => some.slice(at + 1).map((b) => ({ a, b, hash }))),
    ),
    ({ a, b }) => a * works.length + b,
  );

  return [...pairs.values()]
    .flatMap((shared): LookAlike[] => {
      const { a, b } = shared[0];
      const share =
        shared.length / Math.min(...[a, b].map((index) => sizes.get(index)?.length ?? 1));
      const [first, second] = [works[a], works[b]];
      if (!first || !second || shared.length < LEAST_PASSAGES || share < LEAST_SHARE) return [];
      const placesIn = (program: Program): Place[] => {
        const passages = passagesOf(program, language);
        const found = shared.flatMap(({ hash }) => passages.get(hash) ?? []);
        return distinct(
          found.flatMap(({ file, tokens, start }) =>
            tokens.slice(start, start + PASSAGE).map(({ line }) => ({ file, line })),
          ),
          ({ file, line }) => `${file}:${line}`,
        );
      };
      return [
        {
          students: [first.student, second.student],
          share,
          places: [placesIn(first.program), placesIn(second.program)],
        },
      ];
    })
    .sort((x, y) => y.share - x.share);
}

/** Short exercises look alike by nature: what much of the class wrote says nothing. */
function isCommon(holders: number, size: number): boolean {
  return holders > Math.max(2, Math.min(size / 2, Math.max(4, size / 4), 10));
}

/** No passage runs from one block into the next, so the order of the blocks does not matter. */
function passagesOf(program: Program, language: SourceLanguage): Passages {
  const passages: Passages = new Map();
  for (const [file, { text }] of program.entries()) {
    for (const tokens of language.blocksOf(text.slice(0, MOST_CHARACTERS))) {
      const codes = codesOf(tokens);
      for (let start = 0; start + PASSAGE <= tokens.length; start++)
        passages.set(hashAt(codes, start), { file, tokens, start });
    }
  }
  return passages;
}

/** Two hashes of 26 bits, side by side. */
function hashAt(codes: readonly number[], start: number): number {
  let [high, low] = [0, 0];
  for (let at = 0; at < PASSAGE; at++) {
    // A name counts as the distance back to its last use, if that lies in the passage.
    const code = codes[start + at] ?? 0;
    const counted = code < -at ? 0 : code;
    high = Math.imul(high ^ counted, 0x9e3779b1) + 1;
    low = Math.imul(low + counted, 0x85ebca6b) + 1;
  }
  return (high >>> 6) * 2 ** 26 + (low >>> 6);
}

/** For a name, minus the distance to its last use. For any other token, a positive number of its own. */
function codesOf(tokens: readonly Token[]): number[] {
  const lastUse = new Map<string, number>();
  return tokens.map(({ text, isName }, at) => {
    if (!isName)
      return (
        Array.from(text).reduce((code, char) => (code * 131 + char.charCodeAt(0)) % 1_000_003, 7) +
        1
      );
    const distance = at - (lastUse.get(text) ?? -Infinity);
    lastUse.set(text, at);
    return -distance;
  });
}
