import { groupBy } from '../intake/collections.ts';
import { realNamesIn, type Gradebook } from './gradebook.ts';
import { uploaderOf } from '../layouts/canvas.ts';
import type { Graded, Results } from '../results.ts';

/** Canvas calls Noor Aerts `aertsnoor` in an export. Only its gradebook has her name. */
export function withRealNames(results: Results, gradebook: Gradebook): Results {
  const real = realNamesIn(gradebook);
  // The id of anonymous work is no user's, though it may look like one.
  const realNameOf = (one: Graded): string | undefined =>
    uploaderOf(one).isAnonymous ? undefined : real.get(one.id ?? '');
  const nameOf = (one: Graded): string => realNameOf(one) ?? one.student;
  const namesakes = groupBy(results.submissions, nameOf);
  const renamed = new Map<string, string>();
  const submissions = results.submissions.map((one) => {
    const isShared = namesakes.get(nameOf(one))?.length !== 1 && realNameOf(one) !== undefined;
    const student = isShared ? `${nameOf(one)} (${one.id ?? ''})` : nameOf(one);
    renamed.set(one.student, student);
    return student === one.student ? one : { ...one, student, alias: one.alias ?? one.student };
  });
  if (new Set(renamed.values()).size < submissions.length) return results;
  const now = (student: string): string => renamed.get(student) ?? student;
  return {
    ...results,
    submissions,
    similar: results.similar.map(({ students: [a, b], ...pair }) => ({
      ...pair,
      students: [now(a), now(b)],
    })),
    lapsed: results.lapsed.map((one) => ({ ...one, student: now(one.student) })),
  };
}
