import { decodeText } from '../../formats/decode.ts';
import type { Assignment } from '../../grading/assignment.ts';
import type { HandIn } from '../../grading/intake/hand-in.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { ownAssignment, ownOf, type Own } from './assignment.ts';
import { holdsOnlyAssignment, readFolder, textsIn } from './folder/folder.ts';
import { isHandout, openHandout } from './handout.ts';

/** A teacher's folder, a ZIP of it, or a handout. */
export async function openAssignment(given: HandIn): Promise<Assignment> {
  return ownAssignment(await openOwn(given));
}

async function openOwn(given: HandIn): Promise<Own> {
  if (given.kind === 'bundle') return ownOf(readFolder(await textsIn(given)));
  requireSize(given.path, given.file.size, LIMITS.handoutBytes);
  return openHandout(given.path, decodeText(await given.file.read()));
}

/** Tells an assignment from the work of a class, which may well hold the assignment too. */
export async function isAssignment(given: HandIn): Promise<boolean> {
  if (given.kind === 'bundle') return holdsOnlyAssignment(given);
  return (
    given.file.size <= LIMITS.handoutBytes.max &&
    isHandout(decodeText((await given.file.read()).subarray(0, 200)))
  );
}
