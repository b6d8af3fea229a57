import { ASSIGNMENTS } from '../../assignments/index.ts';
import { gradeClass, type Grading } from '../../grading/grade-class.ts';
import type { HandIn } from '../../grading/intake/hand-in.ts';
import type { Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import type { Task } from '../state/job.ts';
import { words } from '../state/language.ts';
import { openPython } from '../workers/python.ts';

export function grading(
  handIns: readonly HandIn[],
  options: Pick<Grading, 'layout' | 'exercise'> = {},
): Task<Results> {
  return (signal, report) =>
    gradeClass(handIns, {
      ...options,
      assignment: ASSIGNMENTS[0],
      runtimes: { python: openPython },
      cores: navigator.hardwareConcurrency,
      signal,
      onProgress: (done, total) =>
        report(done / total, total > 1 ? words(gradingText).progress(done, total) : undefined),
    });
}
