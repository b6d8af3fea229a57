// The teacher's own word on one student: a total, points for a part, and a comment.

import type { Adjustment, Graded, Results, Score } from '../results.ts';
import { totalOf } from '../scheme.ts';

/** `outOf` is what the assignment is worth today. An adjustment with nothing left in it is none. */
export function adjusted(graded: Graded, change: Partial<Adjustment>, outOf: number): Graded {
  const { parts = [], ...rest } = {
    score: null,
    outOf,
    comment: '',
    ...graded.adjustment,
    ...change,
  };
  const isEmpty = rest.score === null && !rest.comment.trim() && parts.length === 0;
  return {
    ...graded,
    adjustment: isEmpty ? null : { ...rest, ...(parts.length > 0 && { parts }) },
  };
}

/** The change that gives one part the teacher's own points, or with null takes those away. */
export function ownPart(
  { adjustment }: Pick<Graded, 'adjustment'>,
  name: string,
  { score, outOf }: Score,
): Pick<Adjustment, 'parts'> {
  const others = adjustment?.parts?.filter((part) => part.name !== name) ?? [];
  // The part's worth is shown rounded, so full marks as typed may be a hair above it.
  const own = score === null || outOf === 0 ? [] : [{ name, score: Math.min(score, outOf), outOf }];
  return { parts: [...others, ...own] };
}

export function hasOwnMark({ adjustment }: Graded): boolean {
  return adjustment !== null && (adjustment.score !== null || adjustment.parts !== undefined);
}

/** Whether an own mark was given under other points than today's. */
export function isScaled({ adjustment }: Graded, { parts }: Pick<Results, 'parts'>): boolean {
  if (adjustment?.score != null) return adjustment.outOf !== totalOf(parts);
  const worthOf = (name: string): number | undefined =>
    parts.find((one) => one.name === name)?.points;
  return adjustment?.parts?.some(({ name, outOf }) => outOf !== worthOf(name)) ?? false;
}
