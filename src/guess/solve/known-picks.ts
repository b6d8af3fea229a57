import { Fraction } from 'fraction.js';
import { RaadlabError } from '../../errors/error.ts';
import { exact, type Exact } from '../../formats/exact.ts';
import { LIMITS, requireWhole } from '../../limits.ts';
import { finish, type Work } from '../../work.ts';
import { numbersIn, type Range } from '../rules.ts';
import { bestTree } from './best-tree.ts';
import { solvableRange, type Pick, type Solution } from './solution.ts';
import { halvingTree, turnsPerSecret, type Tree } from './tree.ts';

const TOTAL = { min: 1, max: 1e14 };

/** The best strategy against a thinker whose picks are known. Without picks, all are as likely. */
export function solvePicks(range: Range, picks?: readonly Pick[]): Solution {
  return finish(solvingPicks(range, picks));
}

/** `solvePicks`, in slices. */
export function* solvingPicks(bounds: Range, picks?: readonly Pick[]): Work<Solution> {
  const range = solvableRange(bounds, LIMITS.solvedNumbers);
  const weights = weightsOf(
    range,
    picks ?? numbersIn(range).map((number) => ({ number, count: 1 })),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  if (total === 0) throw new RaadlabError('no-picks', {});
  requireWhole('picks', total, TOTAL);

  const share = (part: number): Exact => exact(new Fraction(BigInt(part), BigInt(total)));
  const meanOf = (tree: Tree): Exact =>
    share(
      turnsPerSecret(tree).reduce((sum, turns, offset) => sum + turns * (weights[offset] ?? 0), 0),
    );
  const tree = yield* bestTree(range, weights);
  return {
    range,
    mean: meanOf(tree),
    halvingMean: meanOf(halvingTree(range)),
    strategies: [{ tree, chance: share(total) }],
    secrets: weights.flatMap((weight, offset) =>
      weight > 0 ? { number: range.low + offset, chance: share(weight) } : [],
    ),
  };
}

function weightsOf(range: Range, picks: readonly Pick[]): number[] {
  const weights = numbersIn(range).fill(0);
  for (const { number, count } of picks) {
    const offset = requireWhole('number', number, { min: range.low, max: range.high }) - range.low;
    weights[offset] = (weights[offset] ?? 0) + requireWhole('count', count, { ...TOTAL, min: 0 });
  }
  return weights;
}
