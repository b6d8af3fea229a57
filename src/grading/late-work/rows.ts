// What tells one row of a class from another: its key, its origin and its work.

import { digestOf } from '../../formats/digest.ts';
import { asHandedIn } from '../decisions/revisions.ts';
import type { Roster, Submission } from '../intake/roster.ts';
import type { Graded, Origin } from '../results.ts';

/** The same on every computer, so that a link to a student also works after starting over. */
export function keyFor({ student, id }: Pick<Submission, 'student' | 'id'>): string {
  return digestOf([student, id]);
}

type Listing = Pick<Roster, 'layout' | 'skipped' | 'superseded'> & {
  readonly submissions: readonly Pick<Submission, 'files'>[];
};

export function originOf(roster: Listing, exercise: string | null): Origin {
  return { export: digestOf(pathsIn(roster).sort()), layout: roster.layout, exercise };
}

export function pathsIn({ submissions, skipped, superseded }: Listing): string[] {
  return [...submissions.flatMap(({ files }) => files), ...skipped, ...superseded];
}

export function isReadAgain(before: Origin, now: Origin): boolean {
  return (
    before.export === now.export &&
    (before.layout !== now.layout || before.exercise !== now.exercise)
  );
}

/** What a student handed in, whatever the files are called and whatever the teacher did with it. */
export function workOf(graded: Graded): string {
  const { program, candidates = [], files, bytes } = asHandedIn(graded);
  const texts = [program, ...candidates].map((one) => one.map(({ text }) => text));
  // Work that we cannot read is known by the names of its files, and by their size.
  const unread =
    texts.flat().length > 0 ? [] : [files.map((path) => path.replace(/.*\//, '')), bytes];
  return JSON.stringify([texts, unread]);
}
