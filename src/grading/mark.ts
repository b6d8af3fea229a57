import type { Part } from './assignment.ts';
import { findingsOf, type Verdict } from './verdict.ts';

/** Work that was not judged has null for every score, so that it cannot pass for a 0. */
export interface Mark {
  readonly status: 'pass' | 'fail' | 'missing';
  readonly score: number | null;
  readonly maxScore: number;
  readonly parts: readonly (Part & {
    readonly earned: number | null;
    readonly isFailed: boolean;
  })[];
}

export function markOf(verdict: Verdict, parts: readonly Part[]): Mark {
  const { faults } = findingsOf(verdict);
  const isJudged = verdict.kind !== 'not-judged';
  const marked = parts.map((part) => {
    const isFailed =
      verdict.kind === 'nothing-handed-in' || faults.some((one) => one.parts.includes(part.name));
    return { ...part, isFailed, earned: isJudged ? (isFailed ? 0 : part.points) : null };
  });
  return {
    status: verdict.kind !== 'judged' ? 'missing' : faults.length > 0 ? 'fail' : 'pass',
    score: isJudged ? marked.reduce((sum, { earned }) => sum + (earned ?? 0), 0) : null,
    maxScore: parts.reduce((sum, { points }) => sum + points, 0),
    parts: marked,
  };
}
