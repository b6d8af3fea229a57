// Which class a drop goes to. It adds to one or starts one, and never replaces one.

import { signal } from '@preact/signals';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { digestOf } from '../../../formats/digest.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { addedTo, isForAnother, isUnsure, type Intake } from '../../../grading/grade-class.ts';
import { chooseAssignment } from '../../../grading/intake/choose-assignment.ts';
import { isFor, underEdition } from '../../../grading/late-work/edition.ts';
import type { Results } from '../../../grading/results.ts';
import { handInOf, type Dropped } from '../../parts/dropped.ts';
import { tookVerdicts } from './by-terminal.tsx';
import { addClass, classes, EMPTY, MADE_UP, nameFor, openDesk, ready, show } from './classes.ts';
import { deskAt, type Desk, type OwnFiles } from './desk.ts';
import { doubtAbout, type Doubt } from './doubt.ts';
import { addTo, read, readLate, reread, settledFor, type Export } from './exports.ts';
import { misfitOf, takeGradebooks } from './gradebook.tsx';
import { ownIn } from './judged-by.ts';
import { Chore, judgeRest } from './judging.ts';
import { sortedOut, type Drop } from './sorting-out.ts';
import { stepToUndo, undoably, type Step } from './undo.ts';

export type Reading = Pick<Intake, 'layout' | 'exercise'>;

export interface Question {
  readonly name: string;
  readonly doubt: Doubt;
  /** The classes that it may be late work for. */
  readonly desks: readonly Desk[];
  /** Null is for another class. */
  readonly answer: (desk: Desk | null) => void;
}

export const reading = new Chore();
export const question = signal<Question | undefined>(undefined);
/** What could be undone when the latest drop came, and so is no answer to that drop. */
export const stepBeforeDrop = signal<Step | undefined>(undefined);

function start(task: (open: Desk, signal: AbortSignal) => Promise<void>): void {
  question.value = undefined;
  reading.start(async (signal) => {
    await ready;
    const open = openDesk();
    await Promise.all([open.opened, deskAt(EMPTY).opened]);
    stepBeforeDrop.value = stepToUndo(open);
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
  takeGradebooks(desk, sheets);
}

/** A table that is refused is no reason to leave the class that is open. */
function takeSheets(desk: Desk, sheets: Drop['sheets']): void {
  if (desk.results) undoably(desk, 'gradebook', () => takeGradebooks(desk, sheets));
  else takeGradebooks(desk, sheets);
  show(desk);
}

/** Saved results open beside the other classes, with the open one's files where those fit. */
async function withSaved(results: Results, open: Desk): Promise<Desk> {
  const digest = digestOf(results);
  const desks = await allDesks();
  const same =
    desks.find((one) => digestOf(one.results ?? null) === digest) ??
    desks.find((one) => tookVerdicts(one, results));
  if (same) return same;
  const { own, gradebook } = open.files.value;
  const hasOwn = own?.title === results.assignment;
  // Canvas knows a student by one id in every assignment, so another one's column would fit too.
  const isOtherAssignment = open.results && open.results.assignment !== results.assignment;
  const hasGradebook = gradebook && !isOtherAssignment && !misfitOf(results, gradebook);
  const desk = addClass(results.assignment, results, { own: hasOwn ? own : undefined });
  if (hasGradebook) takeGradebooks(desk, [gradebook]);
  if (!open.results)
    open.put({ ...(hasOwn && { own: undefined }), ...(hasGradebook && { gradebook: undefined }) });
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
  open: Desk,
  { work, sheets, saved }: Drop,
  how: Omit<Intake, 'assignment'>,
): Promise<void> {
  const intake = { ...how, ...(await likeliestFor(work, open)) };
  const one = await (open.results ? readLate : read)(work, intake);
  const goTo = (target: Desk | null, signal = how.signal): Promise<void> =>
    target?.results
      ? addLateWork(target, target.results, { ...one, intake: { ...one.intake, signal } }, sheets)
      : startClass(open, one, sheets);

  // Dropping saved results along with the work says which class it is for.
  const doubt = open.results && !saved && doubtAbout(one, open.results);
  if (!doubt) return goTo(open);
  const fits = ({ key, results }: Desk): boolean =>
    key !== MADE_UP && results !== undefined && !doubtAbout(one, results);
  question.value = {
    name: work.map(({ name }) => name).join(', '),
    doubt,
    desks: [open, ...(await allDesks()).filter(fits)],
    answer: (target) => start((_, signal) => goTo(target, signal)),
  };
}

/** The assignment that waits for a class, or else the best fit, which in a tie is the open class's. */
async function likeliestFor(
  work: readonly Dropped[],
  { results, files }: Desk,
): Promise<Pick<Intake, 'assignment' | 'isGuessed'>> {
  const own = files.value.own && (await ownIn(files.value.own.dropped));
  if (own && !results) return { assignment: own, isGuessed: false };
  const current = own ?? ASSIGNMENTS.find(({ name }) => name === results?.assignment);
  const first = current ?? ASSIGNMENTS[0];
  const others = ASSIGNMENTS.filter((one) => one !== first);
  const assignment = await chooseAssignment(work.map(handInOf), [first, ...others]);
  return { assignment, isGuessed: true };
}

async function addLateWork(
  desk: Desk,
  results: Results,
  one: Export,
  sheets: Drop['sheets'],
): Promise<void> {
  const guess = one.intake.assignment;
  const intake = { ...one.intake, ...(await settledFor(results, desk, guess)) };
  addTo(desk, intake.assignment === guess ? { ...one, intake } : await read(one.work, intake));
  finish(desk, sheets);
}

/** It takes the `open` desk's assignment if the work is for that, and a gradebook that waits there. */
async function startClass(
  open: Desk,
  { work, fresh, intake }: Export,
  sheets: Drop['sheets'],
): Promise<void> {
  const { own, gradebook } = open.files.value;
  const isOwn = own && (await ownIn(own.dropped)) === intake.assignment;
  const files = { drops: [work], own: isOwn ? own : undefined };
  const desk = addClass(nameFor(work, fresh), addedTo(fresh, intake), files);
  const waiting = !open.results && gradebook ? [gradebook] : [];
  if (!open.results) open.put({ own: undefined, gradebook: undefined });
  finish(desk, [...waiting, ...sheets]);
}

async function allDesks(): Promise<Desk[]> {
  const desks = classes.value.map(({ key }) => deskAt(key));
  await Promise.all(desks.map(({ opened }) => opened));
  return desks;
}
