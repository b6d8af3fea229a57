import { groupBy } from '../intake/collections.ts';
import { isDecided, type Graded, type Lapsed, type Results } from '../results.ts';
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
    return revision
      ? { ...one, adjustment, revision, file, program, verdict }
      : { ...one, adjustment };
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

/** Who it is, and what they handed in. */
function keyOf(graded: Graded): string {
  const { id, student, program, candidates = [], files, bytes } = asHandedIn(graded);
  const texts = [program, ...candidates].map((one) => one.map(({ text }) => text));
  // Work that we cannot read is known by the names of its files, and by their size.
  const unread =
    texts.flat().length > 0 ? [] : [files.map((path) => path.replace(/.*\//, '')), bytes];
  return JSON.stringify([id ?? student, texts, unread]);
}
