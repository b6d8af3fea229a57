// The teacher has another program judged than the intake gave. Each change leaves the work waiting
// for `judgeWaiting`, and keeps what was handed in.

import type { Program } from '../../runtimes/source.ts';
import { WAITING, type Graded, type Revision } from '../results.ts';

export function withChoice(graded: Graded, chosen: number): Graded {
  const program = graded.candidates?.[chosen];
  return program ? revised(graded, program, { chosen, isMended: false }) : graded;
}

/** `texts` holds the mended text of each file of the program. */
export function withMending(graded: Graded, texts: readonly string[]): Graded {
  const own = unmended(graded);
  const program = own.map((file, index) => {
    const text = texts[index] ?? file.text;
    // A notebook's cells no longer start where they did once lines come or go.
    const keepsLines = text.split('\n').length === file.text.split('\n').length;
    return keepsLines ? { ...file, text } : { path: file.path, name: file.name, text };
  });
  const chosen = graded.revision?.chosen ?? null;
  const isMended = program.some(({ text }, index) => text !== own[index]?.text);
  return isMended || chosen !== null
    ? revised(graded, program, { chosen, isMended })
    : asHandedIn(graded);
}

export function asHandedIn(graded: Graded): Graded {
  return { ...graded, ...graded.revision?.original, revision: null };
}

/** For each file, the lines of the mended copy that stand nowhere in the student's own file. */
export function mendedLines(graded: Graded): number[][] {
  return graded.program.map(({ text }, file) => {
    const own = new Set(unmended(graded)[file]?.text.split('\n'));
    return text.split('\n').flatMap((line, index) => (own.has(line) ? [] : index + 1));
  });
}

/** The student's own program, or the one of theirs that the teacher chose. */
export function unmended({ candidates, program, revision }: Graded): Program {
  return candidates?.[revision?.chosen ?? -1] ?? revision?.original.program ?? program;
}

function revised(graded: Graded, program: Program, change: Omit<Revision, 'original'>): Graded {
  const { file, program: own, verdict } = asHandedIn(graded);
  const revision = { ...change, original: { file, program: own, verdict } };
  return { ...graded, file: program[0]?.path ?? null, program, verdict: WAITING, revision };
}
