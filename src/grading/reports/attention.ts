// What a teacher should look at before the marks go out.

import { hasOwnMark, isScaled } from '../decisions/own-marks.ts';
import { markOf } from '../mark.ts';
import { isWaiting, type Graded, type Results } from '../results.ts';
import { findingsOf } from '../verdict.ts';
import { unseenLapsed } from './changes.ts';

/** The most pressing first. */
export const CONCERNS = [
  'not-compiled',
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
  const alike = new Set(results.similar.flatMap(({ students }) => students));
  const changed = new Set(unseenLapsed(results).map(({ student }) => student));
  return (graded) => {
    const { student } = graded;
    const mark = markOf(graded, results);
    const isSettled = hasOwnMark(graded);
    // One stray bracket costs every part, which is seldom what the work is worth.
    const hasNothing = !isSettled && mark.status === 'fail' && mark.score === 0;
    const isRefused = findingsOf(graded.verdict).faults.some(
      ({ code }) => code === 'compile-error',
    );
    const applies: Record<Concern, boolean> = {
      'not-compiled': hasNothing && isRefused,
      'not-judged': mark.score === null && !isWaiting(graded),
      'points-changed': isScaled(graded, results),
      'work-changed': !isSettled && changed.has(student),
      stale: !isSettled && graded.verdict.isStale === true,
      'all-failed': hasNothing && !isRefused,
      'look-alike': alike.has(student),
    };
    return CONCERNS.filter((concern) => applies[concern]);
  };
}
