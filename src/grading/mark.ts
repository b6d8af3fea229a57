import type { Part } from './assignment.ts';
import type { Graded, Score } from './results.ts';
import { findingsOf } from './verdict.ts';

/** Work that was not judged has null for every computed score, so that it cannot pass for a 0. */
export interface Mark {
  readonly status: 'pass' | 'fail' | 'missing';
  /** The teacher's own if there is one, and else the computed one. */
  readonly score: number | null;
  readonly computedScore: number | null;
  readonly maxScore: number;
  readonly parts: readonly (Part & {
    readonly earned: number | null;
    readonly isFailed: boolean;
  })[];
}

export function markOf({ verdict, adjustment }: Graded, parts: readonly Part[]): Mark {
  const { faults } = findingsOf(verdict);
  const isJudged = verdict.kind !== 'not-judged';
  const marked = parts.map((part) => {
    const isFailed =
      verdict.kind === 'nothing-handed-in' || faults.some((one) => one.parts.includes(part.name));
    return { ...part, isFailed, earned: isJudged ? (isFailed ? 0 : part.points) : null };
  });
  const computedScore = isJudged ? totalOf(marked.filter(({ isFailed }) => !isFailed)) : null;
  return {
    status: verdict.kind !== 'judged' ? 'missing' : faults.length > 0 ? 'fail' : 'pass',
    score: (adjustment && scoreNow(adjustment, parts)) ?? computedScore,
    computedScore,
    maxScore: totalOf(parts),
    parts: marked,
  };
}

/** The same share of what the parts are worth today. */
export function scoreNow({ score, outOf }: Score, parts: readonly Part[]): number | null {
  return score && toHundredths((score * totalOf(parts)) / outOf);
}

export function totalOf(parts: readonly Part[]): number {
  return toHundredths(parts.reduce((sum, { points }) => sum + points, 0));
}

/** Points have two decimals at most, so that 0.1 and 0.2 make 0.3. */
export function toHundredths(points: number): number {
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
}
