import type { Work } from '../../work.ts';
import { middleOf, type Range } from '../rules.ts';
import { treeOf, type Tree } from './tree.ts';

const ROWS_PER_SLICE = 64;

/**
 * The tree with the lowest weighted turns: an optimal binary search tree. `weights` has a whole
 * number for each secret of `range`; with a total below 10^14 every sum is exact.
 */
export function* bestTree(range: Range, weights: readonly number[]): Work<Tree> {
  // Guessing a number that has no weight never helps, so those wait until nothing else is left.
  const picked = weights.flatMap((weight, offset) => (weight > 0 ? range.low + offset : []));
  const cost = yield* lowestCosts(weights.filter((weight) => weight > 0));
  let count = 0;
  const pickedBelow = [0, ...weights.map((weight) => (weight > 0 ? ++count : count))];

  return treeOf(range, (possible) => {
    const from = pickedBelow[possible.low - range.low]!;
    const to = pickedBelow[possible.high - range.low + 1]!;
    const middle = middleOf(possible);
    let [best, lowest] = [middle, Infinity];
    for (let root = from; root < to; root++) {
      const [guess, sides] = [picked[root]!, cost(from, root) + cost(root + 1, to)];
      const isNearer = Math.abs(guess - middle) < Math.abs(best - middle);
      if (sides < lowest || (sides === lowest && isNearer)) [best, lowest] = [guess, sides];
    }
    return best;
  });
}

/**
 * The lowest cost of each stretch of weights, `from` included and `to` not, by Knuth's method:
 * a stretch's best root lies between those of the two stretches that are one shorter. Only the
 * costs are kept, as a triangle (400 MB for 10,000 weights); roots are cheap to find again.
 */
function* lowestCosts(weights: readonly number[]): Work<(from: number, to: number) => number> {
  const n = weights.length;
  const rows = Int32Array.from({ length: n + 1 }, (_, from) => from * n - (from * (from - 1)) / 2);
  const costs = new Float64Array(((n + 1) * (n + 2)) / 2);
  // Until it is overwritten, roots[to] is the best root of the stretch that starts one further on.
  const roots = new Int32Array(n + 1);

  const fillRow = (from: number): void => {
    const row = rows[from]!;
    let total = (costs[row + from + 1] = weights[from]!);
    roots[from + 1] = from;
    for (let to = from + 2; to <= n; to++) {
      let lowest = Infinity;
      for (let root = roots[to - 1]!, last = roots[to]!; root <= last; root++) {
        const sides = costs[row + root]! + costs[rows[root + 1]! + to]!;
        if (sides < lowest) {
          lowest = sides;
          roots[to] = root;
        }
      }
      total += weights[to - 1]!;
      costs[row + to] = total + lowest;
    }
  };

  for (let from = n - 1; from >= 0; from--) {
    fillRow(from);
    if (from % ROWS_PER_SLICE === 0) yield (1 - from / n) ** 2;
  }
  return (from, to) => costs[rows[from]! + to]!;
}
