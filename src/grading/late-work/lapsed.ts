// A decision is about one piece of work. It lapses when that is replaced, and comes back with it.

import { holdsFor } from '../copies.ts';
import { asHandedIn } from '../decisions/revisions.ts';
import {
  isDecided,
  isWaiting,
  WAITING,
  type Graded,
  type Lapsed,
  type Results,
} from '../results.ts';
import type { Verdict } from '../verdict.ts';
import { withVerdicts } from './edition.ts';
import { workOf } from './rows.ts';

/** What was decided on a row that gives way, if anything. */
export function lapsedOf(row: Graded, assignment: string): Lapsed[] {
  if (!isDecided(row)) return [];
  const { key, student, adjustment, revision } = row;
  // The assignment may well have changed by the time that the work comes back.
  const unjudged = withVerdicts(row, (work) => (work.program.length > 0 ? WAITING : work.verdict));
  const kept = { assignment, row: unjudged };
  return [{ key, student, adjustment, wasRevised: revision !== null, isSeen: false, kept }];
}

export function isOf(lapsed: Lapsed, { key, student }: Graded): boolean {
  return lapsed.key === key || lapsed.student === student;
}

/** Brings back each lapsed decision whose work is there again. */
export function restored(results: Results): Results {
  const left = new Set(results.lapsed);
  const submissions = results.submissions.map((row) => {
    const found = [...left].findLast(
      (one) =>
        isOf(one, row) &&
        one.kept?.assignment === results.assignment &&
        workOf(one.kept.row) === workOf(row),
    );
    if (!found?.kept || isDecided(row)) return row;
    left.delete(found);
    return withDecisionsOf(found.kept.row, row);
  });
  return { ...results, submissions, lapsed: [...left] };
}

/** `now` has the same work as `before`, perhaps under other paths. */
export function withDecisionsOf(before: Graded, now: Graded): Graded {
  const own = asHandedIn(before);
  const isAlike =
    holdsFor(own.verdict, own.program, now.program) &&
    own.program.every(({ name }, file) => name === now.program[file]?.name);
  const kept: Verdict = isAlike ? own.verdict : { ...own.verdict, isStale: true };
  const verdict = isWaiting(now) ? kept : now.verdict;
  const { adjustment, revision, file, program } = before;
  if (!revision) return { ...now, verdict, adjustment };
  const original = { file: now.file, program: now.program, verdict };
  return {
    ...now,
    file,
    program,
    verdict: before.verdict,
    adjustment,
    revision: { ...revision, original },
  };
}
