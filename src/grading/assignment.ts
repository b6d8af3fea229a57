import type { Translated } from '../i18n/translated.ts';
import type { DataFiles } from '../runtimes/data-files.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import type { Runtimes } from '../runtimes/runtimes.ts';
import type { Place, Program } from '../runtimes/source.ts';
import type { WorkTraits } from './intake/traits.ts';
import type { Credit, Part } from './scheme.ts';
import type { Findings, Gloss, Meanings } from './verdict.ts';

/** What a student is asked to do. */
export interface Task {
  readonly title: string;
  /** In Markdown. */
  readonly statement: string;
  /** The code to start from. */
  readonly starter: string;
  /** The name of the file to hand in. */
  readonly fileName: string;
}

/** A program's own run, as a student would start it. */
export interface Run {
  /** What it printed, with its questions and the answers to them. */
  readonly output: string;
  /** Whether it stopped at a question that has no answer yet. */
  readonly isAsking: boolean;
  readonly error: {
    /** The line to change. */
    readonly place: Place | null;
    readonly message: Translated<string>;
    readonly hint?: Translated<string>;
    /** Whether it might have ended, had it been given longer. */
    readonly isOutOfSteps?: boolean;
  } | null;
}

/** The same seed and answers give the same run, so a run goes on by starting anew with one answer more. */
export interface RunInput {
  readonly answers: readonly string[];
  readonly seed: number;
  /** Whether the input ends after these answers, as with Ctrl-D. Otherwise the run waits there. */
  readonly isEnded?: boolean;
  /** Whether it gets many times the steps after which a loop is taken to be endless. */
  readonly isPatient?: boolean;
}

/** All that grading knows of an exercise. */
export interface Assignment {
  readonly name: string;
  /** For one that a teacher can change: a digest of what the verdicts depend on. */
  readonly edition?: string;
  readonly task: Translated<Task>;
  /** The files that the work finds beside it. */
  readonly data?: DataFiles;
  readonly parts: readonly Part[];
  readonly credit: Credit;
  /** How to tell its work among a student's files. */
  readonly traits: WorkTraits;
  /** The one that its judge uses. */
  readonly runtime: Runtime;
  /** Where students use their own words: the meanings that it lists. */
  readonly meanings?: Meanings;
  openJudge(runtimes: Runtimes, glosses?: readonly Gloss[]): Judge;
}

/** Hears of each part as soon as it is judged. */
export type OnPart = (name: string, isRight: boolean) => void;

/** Judges one program at a time, on a runtime of its own. */
export interface Judge {
  /** The runtime's version. Throws a `RaadlabError` if the runtime cannot be started. */
  version(): Promise<string>;
  /**
   * The findings depend on the program alone. Throws `CouldNotRun` at a limit of ours, such as a
   * runtime that gives no sign of life for `patienceMs`.
   */
  judge(program: Program, patienceMs: number, onPart?: OnPart): Promise<Findings>;
  /** For the student's page: runs a program without judging it. Throws `CouldNotRun` likewise. */
  run?(program: Program, input: RunInput, patienceMs: number): Promise<Run>;
  close(): void;
}
