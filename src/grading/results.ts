import type { Program } from '../runtimes/source.ts';
import type { Part } from './assignment.ts';
import type { Roster, Submission } from './intake/roster.ts';
import type { LookAlike } from './look-alikes.ts';
import type { Verdict } from './verdict.ts';

/** The teacher's own word on a student. */
export interface Adjustment {
  /** Replaces the computed score. Null for a comment alone. */
  readonly score: number | null;
  /** What the assignment was worth when the score was given. */
  readonly outOf: number;
  readonly comment: string;
}

/** That the teacher had another program judged than the intake gave. */
export interface Revision {
  /** The candidate that counts, where several could be the work. */
  readonly chosen: number | null;
  /** Whether the program is a copy that the teacher mended. */
  readonly isMended: boolean;
  /** The submission's own, to go back to. */
  readonly original: {
    readonly file: string | null;
    readonly program: Program;
    readonly verdict: Verdict;
  };
}

/** `file`, `program` and `verdict` are those that count. */
export interface Graded extends Omit<Submission, 'problem'> {
  readonly verdict: Verdict;
  readonly adjustment: Adjustment | null;
  readonly revision: Revision | null;
}

/** Decisions that no longer apply, since the student's work changed or is gone. */
export interface Lapsed extends Pick<Graded, 'student' | 'adjustment'> {
  readonly wasRevised: boolean;
}

/** A class with its verdicts and the teacher's decisions: plain data, from which every report is made. */
export interface Results extends Omit<Roster, 'submissions'> {
  readonly assignment: string;
  /** With the points that the teacher gave them. */
  readonly parts: readonly Part[];
  readonly runtime: { readonly name: string; readonly version: string };
  /** Whether the teacher chose the layout. */
  readonly isLayoutForced: boolean;
  readonly submissions: readonly Graded[];
  readonly similar: readonly LookAlike[];
  readonly lapsed: readonly Lapsed[];
}

/** The verdict of work that waits for its turn. It stays so if the run is stopped. */
export const WAITING: Verdict = { kind: 'not-judged', problem: { code: 'stopped', values: {} } };

export function isWaiting({ verdict }: Graded): boolean {
  return verdict.kind === 'not-judged' && verdict.problem.code === 'stopped';
}

/** The results with one student's entry changed. */
export function withStudent(
  results: Results,
  student: string,
  change: (graded: Graded) => Graded,
): Results {
  return {
    ...results,
    submissions: results.submissions.map((one) => (one.student === student ? change(one) : one)),
  };
}

export function kindOfRevision({ isMended }: Revision): 'mended' | 'chosen' {
  return isMended ? 'mended' : 'chosen';
}

/** Whether the teacher has adjusted or revised this work. */
export function isDecided({ adjustment, revision }: Graded): boolean {
  return (adjustment ?? revision) !== null;
}

export function hasDecisions(results: Results | undefined): boolean {
  return results?.submissions.some(isDecided) ?? false;
}
