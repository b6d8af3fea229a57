import { groupBy } from '../intake/collections.ts';
import { isDecided, WAITING, type Graded, type Lapsed, type Results } from '../results.ts';
import type { Verdict } from '../verdict.ts';
import { asHandedIn } from './revisions.ts';

/**
 * A newer export with what the teacher decided on the earlier one: the points, and all else for
 * students whose work is unchanged. Decisions that no longer apply are listed as lapsed.
 */
export function carriedOver(earlier: Results, fresh: Results): Results {
  const isSameAssignment = earlier.assignment === fresh.assignment;
  const decided = earlier.submissions.filter(isDecided);
  const unclaimed = groupBy(isSameAssignment ? decided : [], keyOf);
  const kept = new Set<Graded>();

  const submissions = fresh.submissions.map((one): Graded => {
    const before = unclaimed.get(keyOf(one))?.find((other) => !kept.has(other));
    if (!before) return one;
    kept.add(before);
    const { adjustment, revision, file, program, verdict } = before;
    if (!revision) return { ...one, adjustment };
    const original = { ...revision.original, verdict: unlessStale(revision.original.verdict) };
    return {
      ...one,
      adjustment,
      revision: { ...revision, original },
      file,
      program,
      verdict: unlessStale(verdict),
    };
  });
  const lapsed = decided
    .filter((one) => !kept.has(one))
    .map(({ student, adjustment, revision }): Lapsed => ({
      student,
      adjustment,
      wasRevised: revision !== null,
    }));
  const pointsOf = (name: string): number | undefined =>
    isSameAssignment ? earlier.parts.find((part) => part.name === name)?.points : undefined;

  return {
    ...fresh,
    parts: fresh.parts.map((part) => ({ ...part, points: pointsOf(part.name) ?? part.points })),
    submissions,
    lapsed: [...earlier.lapsed, ...lapsed],
  };
}

/** A teacher may have changed their own assignment since, so work that was held against it waits again. */
function unlessStale(verdict: Verdict): Verdict {
  return verdict.kind === 'judged' && verdict.comparisons ? WAITING : verdict;
}

/** Who it is, and what they handed in. */
function keyOf(graded: Graded): string {
  const { id, student, program, candidates = [], files, bytes } = asHandedIn(graded);
  const texts = [program, ...candidates].map((one) => one.map(({ text }) => text));
  // Work that we cannot read is known by the names of its files, and by their size.
  const unread =
    texts.flat().length > 0 ? [] : [files.map((path) => path.replace(/.*\//, '')), bytes];
  return JSON.stringify([id ?? student, texts, unread]);
}
