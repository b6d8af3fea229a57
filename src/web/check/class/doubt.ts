// Whether an export may be added to a class without asking.

import { isForAnother, isUnsure } from '../../../grading/grade-class.ts';
import { isFor } from '../../../grading/late-work/edition.ts';
import { looksLikeLateWork, replacesMostWork } from '../../../grading/late-work/same-student.ts';
import type { Results } from '../../../grading/results.ts';
import type { Export } from './exports.ts';

export type Doubt = 'other-assignment' | 'other-students' | 'other-work';

export function doubtAbout(
  { fresh, intake: { assignment } }: Export,
  known: Results,
): Doubt | null {
  const isSameAssignment = isFor(known, assignment) && !isForAnother(fresh, assignment);
  if (!isSameAssignment && !isUnsure(known)) return 'other-assignment';
  if (!looksLikeLateWork(known, fresh, assignment)) return 'other-students';
  return replacesMostWork(known, fresh, assignment) ? 'other-work' : null;
}
