// How a diagnosis tries out a change to the work, whatever the judge and the language.

import type { Program } from '../runtimes/source.ts';

/** Something that the work passed or failed. */
export interface Tried {
  /** The functions and classes of the work that it calls. Without any, it runs all of the work. */
  readonly names: readonly string[];
  /** Those that it may be handed besides. A fault in them is not this check's to tell. */
  readonly partners?: readonly string[];
  /** The kind of its fault's cause, or else of its symptom. Null if it passed. */
  readonly failure: string | null;
}

/** Loads another program in the work's place, and gives a way to ask whether that passes a check. */
export type Retry<Check> = (program: Program) => Promise<(check: Check) => Promise<boolean>>;
