import type { ShownStep } from '../verdict.ts';

export interface Piece {
  readonly text: string;
  /** What it was taken for, if it is a fact. */
  readonly fact?: string;
}

/** A line of a run, cut at its facts. */
export function piecesOf({ text, facts = [] }: ShownStep): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { start, end, fact } of facts.filter(
    (one, at) => one.start >= (facts[at - 1]?.end ?? 0),
  )) {
    pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, end), fact });
    done = end;
  }
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text);
}
