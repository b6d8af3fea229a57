import { runtimeNamed, type Runtimes } from '../runtimes/runtimes.ts';
import type { Assignment } from './assignment.ts';
import { withCredit } from './decisions/credit.ts';
import { glossesOf } from './decisions/glosses.ts';
import { isPlausible } from './intake/choose-assignment.ts';
import type { HandIn } from './intake/hand-in.ts';
import { requireClassSize } from './intake/read-batches.ts';
import { readClass } from './intake/read-class.ts';
import type { Submission } from './intake/roster.ts';
import { judgeAll, type Bench } from './judge-all.ts';
import { editionOf } from './late-work/edition.ts';
import { merged } from './late-work/merge.ts';
import { keyFor, originOf } from './late-work/rows.ts';
import { lookAlikes } from './look-alikes.ts';
import { isDue, isWaiting, WAITING, type Graded, type Origin, type Results } from './results.ts';
import { RESULTS_FILE } from './saved-results.ts';
import type { Credit } from './scheme.ts';
import type { Verdict } from './verdict.ts';

export interface Intake {
  readonly assignment: Assignment;
  /** Whether nobody named the assignment, and it is only the one that fits best. */
  readonly isGuessed?: boolean;
  /** In place of the assignment's, or of the earlier class's. */
  readonly credit?: Credit | undefined;
  /** Forces a layout, by its name. */
  readonly layout?: string | undefined;
  /** Names the exercise, where an export holds several. */
  readonly exercise?: string | undefined;
  /** The class that the hand-ins add to. */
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
  return addedTo(await freshFrom(handIns, intake), intake);
}

/** The hand-ins as a class of their own. */
export async function freshFrom(handIns: readonly HandIn[], intake: Intake): Promise<Results> {
  const { assignment, layout, exercise, signal } = intake;
  const roster = await readClass(handIns, assignment.traits, { layout, exercise, signal });
  const origin = originOf(roster, exercise ?? null);
  return {
    ...roster,
    assignment: assignment.name,
    edition: editionOf(assignment),
    parts: assignment.parts,
    credit: assignment.credit,
    ...(assignment.meanings && { meanings: assignment.meanings }),
    runtime: { name: assignment.runtime.name, version: '' },
    isLayoutForced: layout !== undefined,
    submissions: roster.submissions.map((one) => unjudged(one, origin)),
    similar: lookAlikes(roster.submissions, assignment),
    lapsed: [],
  };
}

export function addedTo(fresh: Results, intake: Intake): Results {
  const { assignment, isGuessed, earlier, credit } = intake;
  const whole = earlier ? merged(earlier, fresh, assignment) : fresh;
  const results = withCredit(whole, credit ?? whole.credit);
  requireClassSize(RESULTS_FILE, results.submissions.length);
  return isGuessed && isForAnother(results, assignment) ? unsure(results) : results;
}

/** Whether there is code, and none of it is plausibly for the assignment. */
export function isForAnother({ submissions }: Results, { traits }: Assignment): boolean {
  const programs = submissions
    .flatMap(({ program, candidates = [] }) => [program, ...candidates])
    .filter(({ length }) => length > 0);
  return programs.length > 0 && !programs.some((program) => isPlausible(program, traits));
}

/** Whether nobody was judged, for want of knowing the assignment. */
export function isUnsure({ submissions }: Results): boolean {
  return submissions.some(
    ({ verdict }) => verdict.kind === 'not-judged' && verdict.problem.code === 'assignment-unsure',
  );
}

/** Not even an empty folder gets a 0 in a class that nobody has marked. */
function unsure(results: Results): Results {
  const verdict: Verdict = {
    kind: 'not-judged',
    problem: { code: 'assignment-unsure', values: { assignment: results.assignment } },
  };
  const submissions = results.submissions.map((one) =>
    isDue(one) || one.verdict.kind === 'nothing-handed-in' ? { ...one, verdict } : one,
  );
  return { ...results, submissions };
}

/**
 * The second half: judges all work that is due, first that without any verdict. If the signal aborts once a first program is judged,
 * the results hold the verdicts so far.
 */
export async function judgeWaiting(start: Results, judging: Judging): Promise<Results> {
  const { assignment, runtimes, signal, onProgress } = judging;
  const waiting = start.submissions
    .filter(isDue)
    .sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)));
  const total = start.submissions.length;
  let results = start;
  let left = waiting.length;

  onProgress?.(total - left, total, results);
  if (left === 0 && (start.runtime.version || isUnsure(start))) return start;
  try {
    await judgeAll(
      waiting.map(({ program }) => program),
      {
        ...judging,
        cores: Math.min(judging.cores, assignment.runtime.mostAtOnce ?? Infinity),
        openJudge: () => assignment.openJudge(runtimes, glossesOf(start)),
        onVersion: (version) =>
          (results = { ...results, runtime: { ...results.runtime, version } }),
        onVerdict(index, verdict) {
          const submissions = results.submissions.map((one) =>
            one === waiting[index] ? { ...one, verdict } : one,
          );
          results = withCredit({ ...results, submissions }, results.credit);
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

/** The work that is due, if a page cannot judge it. */
export function dueInTerminal({ runtime, submissions }: Results): Graded[] {
  return runtimeNamed(runtime.name)?.runsInBrowser ? [] : submissions.filter(isDue);
}

function unjudged({ problem, ...submission }: Submission, origin: Origin): Graded {
  const toJudge =
    submission.program.length > 0 ? WAITING : ({ kind: 'nothing-handed-in' } as const);
  const verdict = problem ? ({ kind: 'not-judged', problem } as const) : toJudge;
  const key = keyFor(submission);
  return { ...submission, key, origin, change: null, verdict, adjustment: null, revision: null };
}
