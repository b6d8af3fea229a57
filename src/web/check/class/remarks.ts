// What the table and a student's own view both say of a student.

import type { Problem } from '../../../errors/error.ts';
import { isWaiting, kindOfRevision, type Graded, type Revision } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { explain, words } from '../../state/language.ts';
import { classText } from './words.ts';

/** In the page's own words where the error names a flag of the terminal. */
export function whyNotJudged(graded: Graded, problem: Problem): string {
  const text = words(classText);
  if (isWaiting(graded)) return text.waiting;
  if (problem.code === 'assignment-unsure') return text.whichAssignment;
  return problem.code === 'ambiguous-files' ? text.whichCounts : explain(problem);
}

export function revisionSaid(graded: Graded, revision: Revision): string {
  const what = words(gradingText).revised[kindOfRevision(revision)];
  return words(classText)[isWaiting(graded) ? 'toJudgeOn' : 'judgedOn'](what);
}

export function flagsOf({ isLate, change }: Graded): string[] {
  return [
    ...(isLate ? [words(gradingText).late] : []),
    ...(change?.kind === 'absent' ? [words(classText).absent] : []),
  ];
}
