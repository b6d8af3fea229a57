import type { Graded, Score } from './results.ts';
import { checksOf, sumOf, toHundredths, totalOf } from './scheme.ts';
import type { Check, Part, Scheme } from './scheme.ts';
import { costs, findingsOf, type Verdict } from './verdict.ts';

export interface MarkedCheck extends Check {
  readonly points: number;
  /** Null where it was not tried. */
  readonly isRight: boolean | null;
}

/** Its figures are rounded for display. The score is made of those that are not. */
export interface MarkedPart extends Omit<Part, 'checks'> {
  readonly checks: readonly MarkedCheck[];
  /** The teacher's own points if there are any, and else the computed ones. */
  readonly earned: number | null;
  readonly computed: number | null;
  readonly isOwn: boolean;
  /** Whether any of its checks is wrong. */
  readonly isFailed: boolean;
}

/** Work that was not judged has null for every computed score, so that it cannot pass for a 0. */
export interface Mark {
  readonly status: 'pass' | 'fail' | 'missing';
  /** The teacher's own total if there is one, and else the sum of the parts less the deduction. */
  readonly score: number | null;
  /** Without any own mark. */
  readonly computedScore: number | null;
  readonly maxScore: number;
  /** What comes off the sum of the parts. It is never more than that sum. */
  readonly deduction: number;
  readonly parts: readonly MarkedPart[];
}

export function markOf({ verdict, adjustment }: Graded, { parts, credit }: Scheme): Mark {
  const exact = parts.map((part): MarkedPart => {
    const checks = checksOf(part).map((one) => ({ ...one, isRight: isRight(verdict, part, one) }));
    const isFailed = checks.some((one) => one.isRight === false);
    const right = checks.filter((one) => one.isRight && (credit === 'checks' || !isFailed));
    const computed = verdict.kind === 'not-judged' ? null : sumOf(right.map((one) => one.points));
    const own = adjustment?.parts?.find(({ name }) => name === part.name);
    const earned = own ? shareOf(own, part.points) : computed;
    return { ...part, checks, earned, computed, isOwn: own !== undefined, isFailed };
  });
  const sum = (points: readonly (number | null)[], less = 0): number | null =>
    points.every((one) => one !== null) ? toHundredths(Math.max(0, sumOf(points) - less)) : null;
  const { faults } = findingsOf(verdict);
  const due = sumOf(faults.map(({ deduction = 0 }) => deduction));
  const [earned, computed] = [exact.map((one) => one.earned), exact.map((one) => one.computed)];
  return {
    status: verdict.kind !== 'judged' ? 'missing' : faults.length > 0 ? 'fail' : 'pass',
    score: (adjustment && scoreNow(adjustment, parts)) ?? sum(earned, due),
    computedScore: sum(computed, due),
    maxScore: totalOf(parts),
    deduction: Math.min(due, sum(earned) ?? 0),
    parts: exact.map((part) => ({
      ...part,
      points: toHundredths(part.points),
      earned: sum([part.earned]),
      computed: sum([part.computed]),
    })),
  };
}

function isRight(verdict: Verdict, part: Part, check: Check): boolean | null {
  if (verdict.kind !== 'judged') return verdict.kind === 'not-judged' ? null : false;
  const name = { part: part.name, check: check.name };
  if (verdict.untried && costs({ ...verdict.untried, parts: [] }, name)) return null;
  return !verdict.faults.some((fault) => costs(fault, name));
}

/** The same share of what the parts are worth today. */
export function scoreNow(given: Score, parts: readonly Part[]): number | null {
  const score = shareOf(given, totalOf(parts));
  return score && toHundredths(score);
}

function shareOf({ score, outOf }: Score, worth: number): number | null {
  return score && (score * worth) / outOf;
}
