import type { Part } from './assignment.ts';
import type { Roster, Submission } from './intake/roster.ts';
import type { Verdict } from './verdict.ts';

export interface Graded extends Submission {
  readonly verdict: Verdict;
}

/** A class after judging: plain data, from which every report is made. */
export interface Results extends Omit<Roster, 'submissions'> {
  readonly assignment: string;
  readonly parts: readonly Part[];
  readonly runtime: { readonly name: string; readonly version: string };
  readonly submissions: readonly Graded[];
}
