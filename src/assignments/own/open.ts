import { decodeText } from '../../formats/decode.ts';
import { digestOf } from '../../formats/digest.ts';
import { handoutIn } from '../../formats/one-file.ts';
import type { Assignment } from '../../grading/assignment.ts';
import type { HandIn } from '../../grading/intake/hand-in.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { ownAssignment, ownOf } from './assignment.ts';
import { holdsOnlyAssignment, readFolder, textsIn } from './folder/folder.ts';
import { isHandout, openHandout } from './handout.ts';

/** A teacher's folder, a ZIP of it, or a handout. */
export async function openAssignment(given: HandIn): Promise<Assignment> {
  if (given.kind === 'bundle') {
    const folder = readFolder(await textsIn(given));
    const cases = folder.parts.map((part) => [
      part.name,
      part.cases.map((one) => ({ ...one, line: 0, weight: 0 })),
    ]);
    const edition = digestOf([cases, folder.solution.text, ...Object.entries(folder.data)]);
    return { ...ownAssignment(ownOf(folder)), edition };
  }
  requireSize(given.path, given.file.size, LIMITS.handoutBytes);
  const text = await handoutIn(given.path, decodeText(await given.file.read()));
  return { ...ownAssignment(openHandout(given.path, text)), edition: digestOf(text) };
}

/** Tells an assignment from the work of a class, which may well hold the assignment too. */
export async function isAssignment(given: HandIn): Promise<boolean> {
  if (given.kind === 'bundle') return holdsOnlyAssignment(given);
  return (
    given.file.size <= LIMITS.handoutBytes.max &&
    isHandout(decodeText((await given.file.read()).subarray(0, 200)))
  );
}
