import type { Graded, Results } from '../results.ts';
import type { Credit } from '../scheme.ts';
import type { Verdict } from '../verdict.ts';

/** The class under this credit, without judging again. */
export function withCredit(results: Results, credit: Credit): Results {
  const under = (row: Graded): Graded => {
    const verdict = underCredit(row.verdict, credit);
    return verdict === row.verdict ? row : { ...row, verdict };
  };
  return { ...results, credit, submissions: results.submissions.map(under) };
}

/** A check that could not be tried, in a part that is wrong anyway, matters only if it can earn points. */
function underCredit(verdict: Verdict, credit: Credit): Verdict {
  if (verdict.kind === 'not-judged' && verdict.byParts && credit === 'parts')
    return { ...verdict.byParts, kind: 'judged', ...(verdict.isStale && { isStale: true }) };
  if (verdict.kind !== 'judged' || !verdict.untried || credit === 'parts') return verdict;
  const { problem, isHidden } = verdict.untried;
  const { faults, notes, comparisons = [], untried } = verdict;
  return {
    kind: 'not-judged',
    problem,
    byParts: { faults, notes, comparisons, untried },
    ...(isHidden && { isHidden }),
    ...(verdict.isStale && { isStale: true }),
  };
}
