// What a teacher does to the class on the desk. Judging goes on while another page is open.

import { signal } from '@preact/signals';
import { assignmentFor } from '../../../assignments/index.ts';
import { judgeWaiting, takeIn, type Intake } from '../../../grading/grade-class.ts';
import {
  hasDecisions,
  isWaiting,
  withStudent,
  type Graded,
  type Results,
} from '../../../grading/results.ts';
import { openResults, resultsAmong } from '../../../grading/saved-results.ts';
import { gradingText } from '../../../grading/words.ts';
import { LIMITS, requireSize, type Limit } from '../../../limits.ts';
import { handInOf, type Dropped } from '../../parts/dropped.ts';
import { bytesOf } from '../../parts/files.tsx';
import { asProblem, type JobState } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { requireRunsInBrowser } from '../../workers/runtimes.ts';
import { IN_BROWSER } from '../assignment.ts';
import { clearDesk, desk, opened, put } from './desk.ts';
import { assignmentOf, ownAmong, ownIn } from './judged-by.ts';
import { classText } from './words.ts';

export type Reading = Pick<Intake, 'layout' | 'exercise'>;

export const progress = signal<JobState<never>>({ phase: 'idle' });
let running = new AbortController();

export function stop(): void {
  running.abort();
  progress.value = { phase: 'idle' };
}

export function clearClass(): void {
  stop();
  void clearDesk();
}

/** Takes any of: a class, an own assignment, saved results and a gradebook. */
export function take(all: readonly Dropped[], reading: Reading): void {
  start(async (signal) => {
    await opened;
    const { own, others } = await ownAmong(all);
    if (own) await choose(own, others.length === 0, signal);
    const { saved, work: rest } = resultsAmong(others, ({ name }) => name);
    const sheet = rest.find(
      ({ name, content }) =>
        content instanceof Blob && /\.(csv|xlsx)$/i.test(name) && !/^info\.csv$/i.test(name),
    );
    const work = rest.filter((one) => one !== sheet);
    const gradebook = sheet && { name: sheet.name, bytes: await read(sheet, LIMITS.tableBytes) };
    const earlier = saved && openResults(saved.name, await read(saved, LIMITS.classBytes));
    if (earlier && hasDecisions(desk.value.results) && !confirm(words(classText).replaceClass))
      return;

    if (work.length > 0)
      await takeWork(work, { ...reading, earlier: earlier ?? desk.value.results, signal });
    else if (earlier) put({ results: earlier, dropped: undefined });
    if (gradebook) put({ gradebook });
    if (!earlier || work.length > 0) await judge(signal);
  });
}

async function takeWork(
  work: readonly Dropped[],
  intake: Omit<Intake, 'assignment'>,
): Promise<void> {
  const handIns = work.map(handInOf);
  const { own } = desk.value;
  const assignment = await (own ? ownIn(own.dropped) : assignmentFor(handIns));
  requireRunsInBrowser(assignment, work.length === 1 ? (work[0]?.name ?? '') : '');
  const results = await takeIn(handIns, { ...intake, assignment });
  intake.signal?.throwIfAborted();
  put({ results, dropped: work });
}

/** Chooses the teacher's own assignment for the next class, or none. */
export function markBy(dropped: Dropped | undefined): void {
  if (dropped) take([dropped], {});
  else put({ own: undefined });
}

/** An open class is read again only if it is of this assignment: another one's marks must not be lost. */
async function choose(dropped: Dropped, isAlone: boolean, signal: AbortSignal): Promise<void> {
  const { name: title } = await ownIn(dropped);
  put({ own: { title, dropped } });
  const { results, dropped: work } = desk.value;
  if (!isAlone || !work || results?.assignment !== title) return;
  const layout = results.isLayoutForced ? results.layout : undefined;
  // Without the earlier parts, the points are those of this version.
  await takeWork(work, { layout, earlier: { ...results, parts: [] }, signal });
}

export function judgeRest(): void {
  start(judge);
}

export function change(edit: (results: Results) => Results): void {
  const { results } = desk.value;
  if (results) put({ results: edit(results) });
}

/** Changes which program of a student counts, and judges that. */
export function revise(student: string, edit: (graded: Graded) => Graded): void {
  change((results) => withStudent(results, student, edit));
  if (progress.value.phase !== 'running') judgeRest();
}

function start(task: (signal: AbortSignal) => Promise<void>): void {
  running.abort();
  const { signal } = (running = new AbortController());
  const end = (state: JobState<never>): void => {
    if (!signal.aborted) progress.value = state;
  };
  progress.value = { phase: 'running', share: 0 };
  task(signal).then(
    () => end({ phase: 'idle' }),
    (error: unknown) => end({ phase: 'failed', problem: asProblem(error) }),
  );
}

/** Goes round again for work that the teacher revised in the meantime. */
async function judge(signal: AbortSignal): Promise<void> {
  for (
    let { results } = desk.value;
    results?.submissions.some(isWaiting);
    { results } = desk.value
  ) {
    const assignment = await assignmentOf(results);
    requireRunsInBrowser(assignment, '');
    await judgeWaiting(results, {
      ...IN_BROWSER,
      assignment,
      signal,
      onProgress(done, total, soFar) {
        if (signal.aborted) return;
        change((current) => withVerdictsOf(soFar, current));
        progress.value = {
          phase: 'running',
          share: done / total,
          label: words(gradingText).progress(done, total),
        };
      },
    });
    signal.throwIfAborted();
  }
}

/** The teacher may have gone on deciding, so only the verdicts are taken from the run. */
function withVerdictsOf(judged: Results, current: Results): Results {
  const byStudent = new Map(judged.submissions.map((one) => [one.student, one]));
  const submissions = current.submissions.map((one) => {
    const other = isWaiting(one) ? byStudent.get(one.student) : undefined;
    const isSame = other?.program.every(({ text }, file) => text === one.program[file]?.text);
    return other && isSame && !isWaiting(other) ? { ...one, verdict: other.verdict } : one;
  });
  return { ...current, submissions, runtime: judged.runtime };
}

function read({ name, content }: Dropped, limit: Limit): Promise<Uint8Array> {
  const blob = content instanceof Blob ? content : new Blob();
  requireSize(name, blob.size, limit);
  return bytesOf(blob);
}
