import type { Assignment } from '../grading/assignment.ts';
import { chooseAssignment } from '../grading/intake/choose-assignment.ts';
import type { HandIn } from '../grading/intake/hand-in.ts';
import { requireChoice } from '../limits.ts';
import { HIGHER_LOWER } from './higher-lower/assignment.ts';
import { HOUSES } from './houses/assignment.ts';

/** The first is the default. */
export const ASSIGNMENTS: readonly [Assignment, ...Assignment[]] = [HIGHER_LOWER, HOUSES];

export const ASSIGNMENT_NAMES: readonly string[] = ASSIGNMENTS.map(({ name }) => name);

export function assignmentNamed(typed: string): Assignment {
  const name = requireChoice('--assignment', typed, ASSIGNMENT_NAMES);
  return ASSIGNMENTS.find((one) => one.name === name) ?? ASSIGNMENTS[0];
}

/** The assignment that the teacher named, and else the one that the files are about. */
export async function assignmentFor(
  handIns: readonly HandIn[],
  name?: string,
): Promise<Assignment> {
  return name === undefined ? chooseAssignment(handIns, ASSIGNMENTS) : assignmentNamed(name);
}
