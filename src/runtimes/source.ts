/** One file of a student's code, ready to run. */
export interface SourceFile {
  /** Where it lies in the class. Reports name it by this. */
  readonly path: string;
  /** Its path as the student had it, without what a platform added. Other files import it by this. */
  readonly name: string;
  /** With `\n` for line ends. Of a notebook, the code cells one after another. */
  readonly text: string;
  /** For a notebook, the line of `text` at which each code cell starts. */
  readonly cells?: readonly number[];
}

/** The files that run together, the main one first. */
export type Program = readonly SourceFile[];

/** A line of a program. `file` is an index into it, and lines count from 1. */
export interface Place {
  readonly file: number;
  readonly line: number;
}

export function isSamePlace(a: Place | null, b: Place | null): boolean {
  return a !== null && a.file === b?.file && a.line === b.line;
}
