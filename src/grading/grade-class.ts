import type { Runtimes } from '../runtimes/runtimes.ts';
import type { Assignment } from './assignment.ts';
import type { HandIn } from './intake/hand-in.ts';
import { readClass } from './intake/read-class.ts';
import type { Roster, Submission } from './intake/roster.ts';
import { judgeAll } from './judge-all.ts';
import type { Results } from './results.ts';
import type { Verdict } from './verdict.ts';

export interface Grading {
  readonly assignment: Assignment;
  readonly runtimes: Runtimes;
  /** How many submissions may be judged at once. */
  readonly cores: number;
  /** Forces a layout, by its name. */
  readonly layout?: string | undefined;
  /** Names the exercise, where an export holds several. */
  readonly exercise?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Called before any judging, and may throw to prevent it. */
  readonly onRoster?: (roster: Roster) => void;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const STOPPED: Verdict = { kind: 'not-judged', problem: { code: 'stopped', values: {} } };

/**
 * From what was handed in to a verdict for each student. If the signal aborts once a first program
 * is judged, the results hold the verdicts so far, and the others as not judged.
 */
export async function gradeClass(handIns: readonly HandIn[], grading: Grading): Promise<Results> {
  const { assignment, runtimes, cores, layout, exercise, signal, onProgress } = grading;
  const roster = await readClass(handIns, assignment.traits, { layout, exercise, signal });
  grading.onRoster?.(roster);

  const { submissions } = roster;
  const runnable = submissions.filter(({ program }) => program.length > 0);
  const verdicts = new Map<Submission | undefined, Verdict>();
  const report = (): void =>
    onProgress?.(submissions.length - runnable.length + verdicts.size, submissions.length);
  let version = '';

  report();
  try {
    await judgeAll(
      runnable.map(({ program }) => program),
      {
        openJudge: () => assignment.openJudge(runtimes),
        cores,
        signal,
        onVersion: (started) => (version = started),
        onVerdict(index, verdict) {
          verdicts.set(runnable[index], verdict);
          report();
        },
      },
    );
  } catch (error) {
    if (!signal?.aborted || verdicts.size === 0) throw error;
  }

  return {
    ...roster,
    assignment: assignment.name,
    parts: assignment.parts,
    runtime: { name: assignment.runtime, version },
    submissions: submissions.map((one) => ({ ...one, verdict: verdicts.get(one) ?? unrun(one) })),
  };
}

function unrun({ program, problem }: Submission): Verdict {
  if (problem) return { kind: 'not-judged', problem };
  return program.length > 0 ? STOPPED : { kind: 'nothing-handed-in' };
}
