// What a programming language gives the judge. docs/architecture.md has the recipe for a new one.

import type { Judge } from '../../../grading/assignment.ts';
import type { Translated } from '../../../i18n/translated.ts';
import type { DataFiles } from '../../../runtimes/data-files.ts';
import type { SourceLanguage } from '../../../runtimes/language.ts';
import type { Runtime } from '../../../runtimes/runtime.ts';
import type { Runtimes } from '../../../runtimes/runtimes.ts';
import type { Runner } from '../judging/runner.ts';
import type { Outcome } from '../outcome.ts';

export interface CodeLanguage {
  readonly runtime: Runtime;
  readonly files: {
    /** A folder that holds this file is in this language. */
    readonly model: string;
    readonly starter: string;
    /** What students call their work. */
    readonly work: Translated<string>;
    /** What the model is called while it runs. No case can import it by this name. */
    readonly runningModel: string;
  };
  readonly source: SourceLanguage;
  /** The files that `assignment new` writes, by name. */
  readonly example: Translated<Readonly<Record<string, string>>>;
  /** The same with `--program`. */
  readonly programExample: CodeLanguage['example'];
  /** The functions and classes in a model's text that a case can name. */
  offeredBy(model: string): string[];
  /** As a student would write it in code, on one line. An exception is its name. */
  readonly show: (outcome: Outcome) => string;
  /** `data` lies in the working folder of each run, afresh. */
  start(runtimes: Runtimes, data?: DataFiles): Engine;
}

/** The language as one assignment speaks it: whatever it runs finds these files. */
export function amongFiles<Code extends CodeLanguage>(code: Code, data: DataFiles): Code {
  if (Object.keys(data).length === 0) return code;
  return { ...code, start: (runtimes) => code.start(runtimes, data) };
}

/** A language's runtime, with what it takes to run cases in it. */
export interface Engine extends Omit<Judge, 'judge'> {
  /** Its requests throw `CouldNotRun` after `patienceMs` without a sign of life. */
  runner(patienceMs: number): Runner;
}
