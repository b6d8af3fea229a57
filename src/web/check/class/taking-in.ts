// Which class a drop goes to. It adds to one or starts one, and never replaces one.

import { signal } from '@preact/signals';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { digestOf } from '../../../formats/digest.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { addedTo, freshFrom, isForAnother, isUnsure } from '../../../grading/grade-class.ts';
import type { Intake } from '../../../grading/grade-class.ts';
import { withRealNames } from '../../../grading/gradebooks/real-names.ts';
import { chooseAssignment } from '../../../grading/intake/choose-assignment.ts';
import { isFor, underEdition } from '../../../grading/late-work/edition.ts';
import { looksLikeLateWork } from '../../../grading/late-work/same-student.ts';
import type { Results } from '../../../grading/results.ts';
import { handInOf, type Dropped } from '../../parts/dropped.ts';
import { requireRunsInBrowser } from '../../workers/runtimes.ts';
import { addClass, classes, EMPTY, MADE_UP, nameFor, openDesk, ready, show } from './classes.ts';
import { deskAt, type Desk, type OwnFiles } from './desk.ts';
import { misfitOf, takeGradebook } from './gradebook.tsx';
import { assignmentOf, ownIn } from './judged-by.ts';
import { Chore, judgeRest } from './judging.ts';
import { sortedOut, type Drop } from './sorting-out.ts';
import { undoably } from './undo.ts';

export type Reading = Pick<Intake, 'layout' | 'exercise'>;

export interface Question {
  readonly name: string;
  readonly doubt: 'other-students' | 'other-assignment';
  /** The classes that it may be late work for. */
  readonly desks: readonly Desk[];
  /** Null is for another class. */
  readonly answer: (desk: Desk | null) => void;
}

/** An export that is read, and belongs to no class yet. */
interface Export {
  readonly work: readonly Dropped[];
  readonly fresh: Results;
  readonly intake: Intake;
}

export const reading = new Chore();
export const question = signal<Question | undefined>(undefined);

function start(task: (open: Desk, signal: AbortSignal) => Promise<void>): void {
  question.value = undefined;
  reading.start(async (signal) => {
    await ready;
    const open = openDesk();
    await Promise.all([open.opened, deskAt(EMPTY).opened]);
    await task(open, signal);
  });
}

/** Takes any of: work, an own assignment, saved results and a gradebook. */
export function take(all: readonly Dropped[], how: Reading = {}): void {
  start(async (open, signal) => {
    const drop = await sortedOut(all);
    // Nothing real goes to the made-up class, and so nothing of that class comes along.
    let desk = open.key === MADE_UP ? deskAt(EMPTY) : open;
    if (drop.saved) desk = await withSaved(drop.saved, desk);
    if (drop.own) desk = await withAssignment(desk, drop.own, signal);
    if (drop.work.length > 0) await takeWork(desk, drop, { ...how, signal });
    else if (drop.own ?? drop.saved) finish(desk, drop.sheets, drop.own !== undefined);
    else takeSheets(desk, drop.sheets);
  });
}

/** Chooses the teacher's own assignment for the next class, or gives the open one a new version. */
export function markBy(dropped: Dropped): void {
  take([dropped]);
}

/** Reads the latest export once more: in another way, or for an assignment that was in doubt. */
export function readAgain(how: Reading, named?: Assignment): void {
  start(async (desk, signal) => {
    await reread(desk, { ...how, signal }, named);
    finish(desk);
  });
}

export function trySample(): void {
  start(async (_, signal) => {
    const { SAMPLE } = await import('./sample.ts');
    const { work, sheets } = await sortedOut(SAMPLE);
    const intake = { assignment: ASSIGNMENTS[0], signal };
    const { fresh } = await read(work, intake);
    await deskAt(MADE_UP).opened;
    const files = { drops: [work], gradebook: sheets[0] };
    finish(addClass(MADE_UP, fresh, files, { key: MADE_UP }));
  });
}

function finish(desk: Desk, sheets: Drop['sheets'] = [], mustJudge = true): void {
  show(desk);
  if (mustJudge) judgeRest(desk);
  for (const sheet of sheets) takeGradebook(desk, sheet);
}

/** A table that is refused is no reason to leave the class that is open. */
function takeSheets(desk: Desk, sheets: Drop['sheets']): void {
  const takeAll = (): void => sheets.forEach((sheet) => takeGradebook(desk, sheet));
  if (desk.results) undoably(desk, 'gradebook', takeAll);
  else takeAll();
  show(desk);
}

/** Saved results open beside the other classes, with the open one's files where those fit. */
async function withSaved(results: Results, open: Desk): Promise<Desk> {
  const digest = digestOf(results);
  const same = (await allDesks()).find((one) => digestOf(one.results ?? null) === digest);
  if (same) return same;
  const { own, gradebook } = open.files.value;
  const desk = addClass(results.assignment, results, {
    own: own?.title === results.assignment ? own : undefined,
  });
  if (gradebook && !misfitOf(results, gradebook)) takeGradebook(desk, gradebook);
  return desk;
}

/** Returns the desk that has the assignment now. */
async function withAssignment(desk: Desk, own: OwnFiles, signal: AbortSignal): Promise<Desk> {
  const [{ results }, assignment] = [desk, await ownIn(own.dropped)];
  if (results && isUnsure(results) && desk.files.value.drops.length > 0) {
    await reread(desk, { signal }, assignment, own);
    return desk;
  }
  // Two assignments may well have one title.
  if (results && isFor(results, assignment) && !isForAnother(results, assignment)) {
    undoably(desk, 'assignment', () => {
      desk.put({ own });
      desk.change((current) => underEdition(current, assignment));
    });
    return desk;
  }
  deskAt(EMPTY).put({ own });
  return deskAt(EMPTY);
}

async function takeWork(
  desk: Desk,
  { work, sheets, saved }: Drop,
  how: Omit<Intake, 'assignment'>,
): Promise<void> {
  const { results } = desk;
  const { own } = desk.files.value;
  const owns = own ? [await ownIn(own.dropped)] : [];
  const current = ASSIGNMENTS.filter(({ name }) => name === results?.assignment);
  const [first = ASSIGNMENTS[0], ...others] = new Set([...owns, ...current, ...ASSIGNMENTS]);
  const isNamed = !results && own !== undefined;
  const assignment = isNamed
    ? first
    : await chooseAssignment(work.map(handInOf), [first, ...others]);
  const one = await read(work, { ...how, assignment, isGuessed: !isNamed });

  const goTo = async (target: Desk | null, signal = how.signal): Promise<void> => {
    if (target?.results) {
      const intake = { ...how, ...(await settledFor(target.results, target, assignment)), signal };
      addTo(
        target,
        intake.assignment === assignment ? { ...one, intake } : await read(work, intake),
      );
      return finish(target, sheets);
    }
    const gradebook = results ? undefined : desk.files.value.gradebook;
    const files = { drops: [work], own: owns.includes(assignment) ? own : undefined };
    const made = addClass(nameFor(work, one.fresh), addedTo(one.fresh, one.intake), files);
    if (!results) desk.put({ own: undefined, gradebook: undefined });
    finish(made, gradebook ? [gradebook, ...sheets] : sheets);
  };
  if (!results || saved) return goTo(desk);

  const isSameAssignment = (other: Results): boolean =>
    isUnsure(other) || (isFor(other, assignment) && !isForAnother(one.fresh, assignment));
  const fits = ({ results: other }: Desk): boolean =>
    other !== undefined &&
    isSameAssignment(other) &&
    looksLikeLateWork(other, one.fresh, assignment);
  if (fits(desk)) return goTo(desk);
  question.value = {
    name: work.map(({ name }) => name).join(', '),
    doubt: isSameAssignment(results) ? 'other-students' : 'other-assignment',
    desks: [desk, ...(await allDesks()).filter((other) => other.key !== MADE_UP && fits(other))],
    answer: (target) => start((_, signal) => goTo(target, signal)),
  };
}

/** The assignment of a class, unless that is still in doubt. */
async function settledFor(
  results: Results,
  desk: Desk,
  guess?: Assignment,
): Promise<Pick<Intake, 'assignment' | 'isGuessed'>> {
  const isGuessed = isUnsure(results);
  const assignment = isGuessed && guess ? guess : await assignmentOf(results, desk.files.value.own);
  return { assignment, isGuessed };
}

async function reread(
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

async function read(work: readonly Dropped[], intake: Intake): Promise<Export> {
  requireRunsInBrowser(intake.assignment, work.length === 1 ? (work[0]?.name ?? '') : '');
  const fresh = await freshFrom(work.map(handInOf), intake);
  intake.signal?.throwIfAborted();
  return { work, fresh, intake };
}

function addTo(desk: Desk, { work, fresh, intake }: Export, own = desk.files.value.own): void {
  const { drops, gradebook } = desk.files.value;
  undoably(desk, 'export', () => {
    desk.marking.edit((marking) => {
      const results = addedTo(fresh, { ...intake, earlier: marking.results });
      const fits = gradebook && !misfitOf(results, gradebook);
      const named = fits ? withRealNames(results, gradebook) : results;
      return { ...marking, results: named, areChangesSeen: false };
    });
    // An earlier export is kept for the documents of those who are in no later one.
    const isNeeded = desk.results?.submissions.some(({ change }) => change?.kind === 'absent');
    desk.put({ own, drops: [work, ...drops.filter((one) => isNeeded && one !== work)] });
  });
}

async function allDesks(): Promise<Desk[]> {
  const desks = classes.value.map(({ key }) => deskAt(key));
  await Promise.all(desks.map(({ opened }) => opened));
  return desks;
}
