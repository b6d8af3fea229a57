// `raadlab/check`: the checker, for Node programs.

import { availableParallelism } from 'node:os';
import { requireLanguage } from '../arguments.ts';
import { gradeClass } from '../grading/grade-class.ts';
import { fileHandIn, type HandIn } from '../grading/intake/hand-in.ts';
import { classReport, type ClassReport } from '../grading/reports/json.ts';
import { CREDITS, type Credit } from '../grading/scheme.ts';
import type { Language } from '../i18n/language.ts';
import { requireChoice } from '../limits.ts';
import { assignmentAt } from '../node/assignments.ts';
import { handInsAt } from '../node/hand-ins.ts';
import { NODE_RUNTIMES } from '../node/runtimes.ts';

export type { Credit, Language };
export { ASSIGNMENT_NAMES } from '../assignments/index.ts';
export { LAYOUT_NAMES } from '../grading/layouts/index.ts';
export type {
  ClassReport,
  FaultReport,
  NoteReport,
  SubmissionReport,
} from '../grading/reports/json.ts';

/** The path of a file, folder or ZIP; or a file or ZIP that is in memory. */
export type CheckInput = string | { readonly name: string; readonly content: string | Uint8Array };

export interface CheckOptions {
  /** The language of the messages; English by default. */
  readonly language?: Language;
  /**
   * In place of the assignment that the files are about: one of `ASSIGNMENT_NAMES`, or your own as
   * its folder, a ZIP of that, or a handout.
   */
  readonly assignment?: CheckInput;
  /** In place of the assignment's: all or nothing for each part, or points for each right check. */
  readonly credit?: Credit;
  /** One of `LAYOUT_NAMES`, in place of the one that fits best. */
  readonly layout?: string;
  /** Names the exercise, where an export holds several. */
  readonly exercise?: string;
  /** Stops the check. Once there are verdicts, the report holds those, and the others as not judged. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Judges work as `raadlab check` does, and returns what `--json` prints. */
export async function check(
  input: CheckInput | readonly CheckInput[],
  { language = 'en', assignment, credit, ...options }: CheckOptions = {},
): Promise<ClassReport> {
  const chosen = requireLanguage(language);
  const handIns: HandIn[] = [];
  for (const one of [input].flat()) {
    if (typeof one === 'string') handIns.push(...(await handInsAt([one])));
    else handIns.push(inMemory(one));
  }
  const results = await gradeClass(handIns, {
    ...options,
    assignment: await assignmentAt(
      typeof assignment === 'object' ? inMemory(assignment) : assignment,
      handIns,
    ),
    credit: credit === undefined ? undefined : requireChoice('credit', credit, CREDITS),
    isGuessed: assignment === undefined,
    runtimes: NODE_RUNTIMES,
    cores: availableParallelism(),
  });
  return classReport(results, chosen);
}

function inMemory({ name, content }: Exclude<CheckInput, string>): HandIn {
  return fileHandIn(name, new Blob([content]));
}
