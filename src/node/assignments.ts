import { existsSync } from 'node:fs';
import { ASSIGNMENT_NAMES, assignmentFor } from '../assignments/index.ts';
import { RaadlabError } from '../errors/error.ts';
import type { Assignment } from '../grading/assignment.ts';
import type { HandIn } from '../grading/intake/hand-in.ts';
import { handInAt } from './hand-ins.ts';

/**
 * `given` is the name of a built-in assignment, or the path of a teacher's own. A name wins, since
 * a class is often kept in a folder that is called after it.
 */
export async function assignmentAt(
  given: string | HandIn | undefined,
  work: readonly HandIn[],
): Promise<Assignment> {
  if (
    given === undefined ||
    (typeof given === 'string' && ASSIGNMENT_NAMES.includes(given.trim().toLowerCase()))
  )
    return assignmentFor(work, given);
  if (typeof given === 'string' && !existsSync(given))
    throw new RaadlabError('no-assignment', { text: given, names: ASSIGNMENT_NAMES });
  const { openAssignment } = await import('../assignments/own/open.ts');
  return openAssignment(typeof given === 'string' ? await handInAt(given) : given);
}
