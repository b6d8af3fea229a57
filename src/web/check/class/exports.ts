// Reading a platform's export, and adding it to a class.

import { problemOf } from '../../../errors/error.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { addedTo, freshFrom, isUnsure, type Intake } from '../../../grading/grade-class.ts';
import type { Results } from '../../../grading/results.ts';
import { handInOf, type Dropped } from '../../parts/dropped.ts';
import { requireRunsInBrowser } from '../../workers/runtimes.ts';
import type { Desk } from './desk.ts';
import { namedBy } from './gradebook.tsx';
import { assignmentOf } from './judged-by.ts';
import { undoably } from './undo.ts';

/** An export that is read, and belongs to no class yet. */
export interface Export {
  readonly work: readonly Dropped[];
  readonly fresh: Results;
  readonly intake: Intake;
}

export async function read(work: readonly Dropped[], intake: Intake): Promise<Export> {
  requireRunsInBrowser(intake.assignment, work.length === 1 ? (work[0]?.name ?? '') : '');
  const fresh = await freshFrom(work.map(handInOf), intake);
  intake.signal?.throwIfAborted();
  return { work, fresh, intake };
}

/** The layout that was chosen for a class need not fit a file that comes by mail. */
export function readLate(work: readonly Dropped[], intake: Intake): Promise<Export> {
  return read(work, intake).catch((error: unknown) => {
    if (problemOf(error).code !== 'layout-misfit') throw error;
    return read(work, { ...intake, layout: undefined });
  });
}

/** The assignment of a class, or `guess` if that is still in doubt. */
export async function settledFor(
  results: Results,
  desk: Desk,
  guess?: Assignment,
): Promise<Pick<Intake, 'assignment' | 'isGuessed'>> {
  const isGuessed = isUnsure(results);
  const assignment = isGuessed && guess ? guess : await assignmentOf(results, desk.files.value.own);
  return { assignment, isGuessed };
}

/** Reads a class's latest export once more, for its own assignment unless another is `named`. */
export async function reread(
  desk: Desk,
  how: Omit<Intake, 'assignment'>,
  named: Assignment | undefined,
  own = desk.files.value.own,
): Promise<void> {
  const [work] = desk.files.value.drops;
  if (!work || !desk.results) return;
  const settled = named ? { assignment: named } : await settledFor(desk.results, desk);
  addTo(desk, await read(work, { ...how, ...settled }), own);
}

export function addTo(
  desk: Desk,
  { work, fresh, intake }: Export,
  own = desk.files.value.own,
): void {
  const { drops, gradebook } = desk.files.value;
  undoably(desk, 'export', () => {
    desk.marking.edit((marking) => {
      const results = addedTo(fresh, { ...intake, earlier: marking.results });
      return { ...marking, results: namedBy(gradebook, results), areChangesSeen: false };
    });
    // An earlier export is kept for the documents of those who are in no later one.
    const isNeeded = desk.results?.submissions.some(({ change }) => change?.kind === 'absent');
    desk.put({ own, drops: [work, ...drops.filter((one) => isNeeded && one !== work)] });
  });
}
