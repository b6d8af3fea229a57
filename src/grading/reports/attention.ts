// What a teacher should look at before the marks go out.

import { markOf } from '../mark.ts';
import { isWaiting, type Graded, type Results } from '../results.ts';
import { unseenLapsed } from './changes.ts';

/** The most pressing first. */
export const CONCERNS = [
  'not-judged',
  'points-changed',
  'work-changed',
  'stale',
  'all-failed',
  'look-alike',
] as const;
export type Concern = (typeof CONCERNS)[number];

/** Gives each student's concerns. One that the teacher has given a mark of their own is settled. */
export function concernsIn(results: Results): (graded: Graded) => Concern[] {
  const { parts, similar } = results;
  const alike = new Set(similar.flatMap(({ students }) => students));
  const changed = new Set(unseenLapsed(results).map(({ student }) => student));
  return (graded) => {
    const { student, adjustment } = graded;
    const mark = markOf(graded, parts);
    const isSettled = (adjustment?.score ?? null) !== null;
    const applies: Record<Concern, boolean> = {
      'not-judged': mark.score === null && !isWaiting(graded),
      'points-changed': isSettled && adjustment?.outOf !== mark.maxScore,
      'work-changed': !isSettled && changed.has(student),
      stale: !isSettled && graded.verdict.isStale === true,
      // One stray bracket costs every part, which is seldom what the work is worth.
      'all-failed':
        !isSettled && mark.status === 'fail' && mark.parts.every(({ isFailed }) => isFailed),
      'look-alike': alike.has(student),
    };
    return CONCERNS.filter((concern) => applies[concern]);
  };
}
