import type { Runtimes } from '../runtimes/runtimes.ts';
import type { Program } from '../runtimes/source.ts';
import type { WorkTraits } from './intake/traits.ts';
import type { Findings } from './verdict.ts';

/** What is right or wrong as a whole, and earns all its points or none. */
export interface Part {
  /** For JSON and flags. */
  readonly name: string;
  /** For people. */
  readonly label: string;
  readonly points: number;
}

/** All that grading knows of an exercise. */
export interface Assignment {
  readonly name: string;
  readonly parts: readonly Part[];
  /** How to tell its work among a student's files. */
  readonly traits: WorkTraits;
  /** The name of the runtime that its judge uses. */
  readonly runtime: string;
  openJudge(runtimes: Runtimes): Judge;
}

/** Judges one program at a time, on a runtime of its own. */
export interface Judge {
  /** The runtime's version. Throws a `RaadlabError` if the runtime cannot be started. */
  version(): Promise<string>;
  /**
   * The findings depend on the program alone. Throws `CouldNotRun` at a limit of ours, such as a
   * runtime that gives no sign of life for `patienceMs`.
   */
  judge(program: Program, patienceMs: number): Promise<Findings>;
  close(): void;
}
