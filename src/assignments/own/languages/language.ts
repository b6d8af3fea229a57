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
  /** For `--language`. Handouts are stored with it, so it never changes. */
  readonly name: string;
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
  readonly snippets: Snippets;
  /** Whether its work can open the files of the folder `files/`. */
  readonly hasDataFiles: boolean;
  /** The functions and classes in a model's text that a case can name. */
  offeredBy(model: string): string[];
  /** As a student would write it in code, on one line. An exception is its name. */
  readonly show: (outcome: Outcome) => string;
  /** `data` lies in the working folder of each run, afresh. */
  start(runtimes: Runtimes, data?: DataFiles): Engine;
}

/** The code in the guide to `assignment.yaml`. */
export interface Snippets {
  /** A word in lower case, as the name of a function. */
  readonly named: (word: string) => string;
  /** Two lines, which put two calls in a list and take the highest. */
  readonly highestOfTwo: (list: string, call: string) => readonly [string, string];
  /** Of the text `result`. */
  readonly length: string;
  /** The names with which a list is sorted, between commas. */
  readonly sorters: string;
  /** Of the last two `numbers`. */
  readonly product: string;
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
