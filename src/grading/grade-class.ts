import type { Runtimes } from '../runtimes/runtimes.ts';
import type { Assignment } from './assignment.ts';
import { carriedOver } from './decisions/carry-over.ts';
import type { HandIn } from './intake/hand-in.ts';
import { readClass } from './intake/read-class.ts';
import type { Submission } from './intake/roster.ts';
import { judgeAll, type Bench } from './judge-all.ts';
import { lookAlikes } from './look-alikes.ts';
import { isWaiting, WAITING, type Graded, type Results } from './results.ts';

export interface Intake {
  readonly assignment: Assignment;
  /** Forces a layout, by its name. */
  readonly layout?: string | undefined;
  /** Names the exercise, where an export holds several. */
  readonly exercise?: string | undefined;
  /** The results of an earlier export. Their points stay, and the decisions on unchanged work. */
  readonly earlier?: Results | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Judging extends Pick<Bench, 'cores' | 'signal' | 'onPart'> {
  readonly assignment: Assignment;
  readonly runtimes: Runtimes;
  /** Called at the start, and after each verdict. */
  readonly onProgress?: ((done: number, total: number, soFar: Results) => void) | undefined;
}

/** From what was handed in to a verdict for each student. */
export async function gradeClass(
  handIns: readonly HandIn[],
  grading: Intake & Judging,
): Promise<Results> {
  return judgeWaiting(await takeIn(handIns, grading), grading);
}

/** The first half: a row for each student, whose work waits to be judged. */
export async function takeIn(handIns: readonly HandIn[], intake: Intake): Promise<Results> {
  const { assignment, layout, exercise, earlier, signal } = intake;
  const roster = await readClass(handIns, assignment.traits, { layout, exercise, signal });
  const results: Results = {
    ...roster,
    assignment: assignment.name,
    parts: assignment.parts,
    runtime: { name: assignment.runtime, version: '' },
    isLayoutForced: layout !== undefined,
    submissions: roster.submissions.map(unjudged),
    similar: lookAlikes(roster.submissions, assignment),
    lapsed: [],
  };
  return earlier ? carriedOver(earlier, results) : results;
}

/**
 * The second half: judges all work that waits. If the signal aborts once a first program is judged,
 * the results hold the verdicts so far.
 */
export async function judgeWaiting(start: Results, judging: Judging): Promise<Results> {
  const { assignment, runtimes, signal, onProgress } = judging;
  const waiting = start.submissions.filter(isWaiting);
  const total = start.submissions.length;
  let results = start;
  let left = waiting.length;

  onProgress?.(total - left, total, results);
  try {
    await judgeAll(
      waiting.map(({ program }) => program),
      {
        ...judging,
        openJudge: () => assignment.openJudge(runtimes),
        onVersion: (version) =>
          (results = { ...results, runtime: { ...results.runtime, version } }),
        onVerdict(index, verdict) {
          const submissions = results.submissions.map((one) =>
            one === waiting[index] ? { ...one, verdict } : one,
          );
          results = { ...results, submissions };
          left--;
          onProgress?.(total - left, total, results);
        },
      },
    );
  } catch (error) {
    if (!signal?.aborted || left === waiting.length) throw error;
  }
  return results;
}

function unjudged({ problem, ...submission }: Submission): Graded {
  const toJudge =
    submission.program.length > 0 ? WAITING : ({ kind: 'nothing-handed-in' } as const);
  const verdict = problem ? ({ kind: 'not-judged', problem } as const) : toJudge;
  return { ...submission, verdict, adjustment: null, revision: null };
}
