import type { Program } from '../runtimes/source.ts';
import type { Roster, Submission } from './intake/roster.ts';
import type { LookAlike } from './look-alikes.ts';
import type { Credit, Part } from './scheme.ts';
import type { Gloss, Meanings, Verdict } from './verdict.ts';

/** A score keeps its share when the points change. */
export interface Score {
  readonly score: number | null;
  /** What the assignment was worth when the score was given. */
  readonly outOf: number;
}

/** The teacher's own word on a student. Its score replaces the computed one, unless it is null. */
export interface Adjustment extends Score {
  readonly comment: string;
  /** Own points for some parts, each out of that part's worth. An own score wins over them. */
  readonly parts?: readonly (Score & { readonly name: string })[];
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

/** Where a row comes from. One export that is read in two ways gives the same work twice. */
export interface Origin {
  /** A digest of the export's paths. */
  readonly export: string;
  readonly layout: string;
  readonly exercise: string | null;
}

/** What the latest export meant for a student of a class that was there already. */
export type Change =
  { readonly kind: 'added' | 'absent' } | { readonly kind: 'changed'; readonly before: Score };

/** `file`, `program` and `verdict` are those that count. */
export interface Graded extends Omit<Submission, 'problem'> {
  /** Stands for this student for as long as the class lasts, and does not tell their name. */
  readonly key: string;
  /** The name in the export, where `student` is the real one from a gradebook. */
  readonly alias?: string;
  readonly origin: Origin;
  readonly change: Change | null;
  readonly verdict: Verdict;
  readonly adjustment: Adjustment | null;
  readonly revision: Revision | null;
}

/** Decisions on work that is no longer the student's. They come back when that work does. */
export interface Lapsed extends Pick<Graded, 'key' | 'student' | 'adjustment'> {
  readonly wasRevised: boolean;
  /** Whether the teacher has been told enough. */
  readonly isSeen: boolean;
  /** The row as it was. Version 1 did not keep it. */
  readonly kept: { readonly assignment: string; readonly row: Graded } | null;
}

export interface WeighedPart extends Part {
  /** What the assignment gives it, where the teacher gave something else. Version 1 did not say: null. */
  readonly usual?: { readonly points: number; readonly weights: readonly number[] } | null;
  /** Other points that the teacher gave it before, by which older tables of grades are read. */
  readonly former?: readonly number[];
}

/** A class with its verdicts and the teacher's decisions: plain data, from which every report is made. */
export interface Results extends Omit<Roster, 'submissions'> {
  readonly assignment: string;
  /** Of the assignment that the verdicts come from, stale ones aside. */
  readonly edition: string;
  readonly parts: readonly WeighedPart[];
  readonly credit: Credit;
  readonly runtime: { readonly name: string; readonly version: string };
  /** Whether the teacher chose the layout. */
  readonly isLayoutForced: boolean;
  readonly submissions: readonly Graded[];
  readonly similar: readonly LookAlike[];
  readonly lapsed: readonly Lapsed[];
  /** The assignment's, to choose from. */
  readonly meanings?: Meanings;
  readonly glosses?: readonly Gloss[];
}

/** The verdict of work that waits for its turn. It stays so if the run is stopped. */
export const WAITING: Verdict = { kind: 'not-judged', problem: { code: 'stopped', values: {} } };

export function isWaiting({ verdict }: Graded): boolean {
  return verdict.kind === 'not-judged' && verdict.problem.code === 'stopped';
}

/** Whether the work has no verdict yet, or one that is to be replaced. */
export function isDue(graded: Graded): boolean {
  return isWaiting(graded) || graded.verdict.isStale === true;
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

/** Whether judging the class again would not bring all of it back. */
export function hasDecisions({ submissions, lapsed, parts, glosses = [] }: Results): boolean {
  return (
    submissions.some(isDecided) ||
    lapsed.length + glosses.length > 0 ||
    parts.some(({ usual }) => usual)
  );
}
