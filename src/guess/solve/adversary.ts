// The thinker picks a secret to make the player slow, and both may randomise. The player has far
// too many trees to list, so they are added one by one, each the best answer to the thinker's
// current mix (column generation). The game is its own mirror image, so a row stands for a secret
// and its mirror image together, a column for a tree and its mirror image.

import { Fraction } from 'fraction.js';
import type { Highs } from 'highs';
import { RaadlabError } from '../../errors/error.ts';
import { exact, type Exact } from '../../formats/exact.ts';
import { LIMITS } from '../../limits.ts';
import { finish, stretch, type Work } from '../../work.ts';
import { worstCaseOf } from '../evasive.ts';
import { numbersIn, sizeOf, type Range } from '../rules.ts';
import { bestTree } from './best-tree.ts';
import { equalisingWeights } from './equalise.ts';
import { matrixGame, type MatrixGame } from './matrix-game.ts';
import { solvableRange, type Solution } from './solution.ts';
import { guessesOf, mirrored, turnsPerSecret, type Tree } from './tree.ts';
import { provenValue, type Claim } from './verify.ts';

interface Column {
  readonly tree: Tree;
  /** Per row: the turns for the secret plus those for its mirror image. */
  readonly entries: readonly number[];
}

/** The thinker's mix jumps about from round to round; blends with the best one so far settle sooner. */
const SMOOTHING = [0.95, 0.8, 0.5, 0];
const WEIGHT_SCALE = 2 ** 45;
const TOLERANCE = 1e-11;
/** For the progress bar: once the bounds are this close, only a few rounds remain. */
const LAST_GAP = 1e-5;

/** Both sides' best mixes and the game's value, proved exactly. `highs` is a loaded HiGHS. */
export function solveAdversary(range: Range, highs: Highs): Solution {
  return finish(solvingAdversary(range, highs));
}

/** `solveAdversary`, in slices. */
export function* solvingAdversary(bounds: Range, highs: Highs): Work<Solution> {
  const range = solvableRange(bounds, LIMITS.adversaryNumbers);
  const game = matrixGame(highs, Math.ceil(sizeOf(range) / 2));
  try {
    const columns = yield* stretch(growing(game, range), 0, 0.9);
    const claim = yield* stretch(exactClaim(game, columns, range), 0.9, 1);
    return solutionOf(claim, range);
  } finally {
    game.dispose();
  }
}

/** Adds columns until no tree does better against the thinker's mix. */
function* growing(game: MatrixGame, range: Range): Work<Column[]> {
  const columns = new Map<string, Column>();
  const add = (column: Column): void => {
    if (columns.has(column.entries.join())) return;
    columns.set(column.entries.join(), column);
    game.addColumn(column.entries);
  };
  const rowCount = Math.ceil(sizeOf(range) / 2);
  let best = { mix: new Array<number>(rowCount).fill(1 / rowCount), guarantee: 0 };
  add(bestAnswer(best.mix, range));

  for (let known = 0; columns.size > known;) {
    known = columns.size;
    const { value, thinker } = game.solve();
    for (const share of SMOOTHING) {
      const mix = thinker.map((chance, row) => (1 - share) * chance + share * best.mix[row]!);
      const column = bestAnswer(mix, range);
      const guarantee = meanAgainst(mix, column);
      if (guarantee > best.guarantee) best = { mix, guarantee };
      if (meanAgainst(thinker, column) < value - TOLERANCE) add(column);
    }
    // The gap between the bounds shrinks by about the same factor each round.
    yield Math.min(
      1,
      Math.max(0, Math.log(Math.max(TOLERANCE, value - best.guarantee)) / Math.log(LAST_GAP)),
    );
  }
  return [...columns.values()];
}

function bestAnswer(mix: readonly number[], range: Range): Column {
  const weights = unfolded(
    mix.map((chance) => Math.round(chance * WEIGHT_SCALE)),
    range,
    (a) => 2 * a,
  );
  const tree = finish(bestTree(range, weights));
  const turns = turnsPerSecret(tree);
  return { tree, entries: mix.map((_, row) => turns[row]! + turns.at(-1 - row)!) };
}

function meanAgainst(mix: readonly number[], { entries }: Column): number {
  return mix.reduce((sum, chance, row) => sum + chance * entries[row]!, 0);
}

/** From a weight per row to one per secret. A middle secret is its own mirror image. */
function unfolded<Weight>(
  half: readonly Weight[],
  range: Range,
  twice: (weight: Weight) => Weight,
): Weight[] {
  const inner = sizeOf(range) % 2 === 1 ? [twice(half.at(-1)!)] : [half.at(-1)!, half.at(-1)!];
  const outer = half.slice(0, -1);
  return [...outer, ...inner, ...outer.toReversed()];
}

/** Solves the final basis again, in whole numbers. */
function* exactClaim(game: MatrixGame, all: readonly Column[], range: Range): Work<Claim> {
  const basis = game.basis();
  const columns = basis.columns.map((index) => all[index]!);
  const byRow = basis.rows.map((row) => columns.map(({ entries }) => entries[row]!));
  const byColumn = columns.map(({ entries }) => basis.rows.map((row) => entries[row]!));
  const treeWeights = yield* stretch(equalisingWeights(byRow), 0, 0.5);
  const rowWeights = yield* stretch(equalisingWeights(byColumn), 0.5, 1);

  const half = all[0]!.entries.map((_, row) => rowWeights[basis.rows.indexOf(row)] ?? 0n);
  const player = columns.flatMap(({ tree }, index) => {
    const [weight, mirror] = [treeWeights[index]!, mirrored(tree, range)];
    const isSymmetric = guessesOf(tree).join() === guessesOf(mirror).join();
    return isSymmetric
      ? [{ tree, weight: 2n * weight }]
      : [
          { tree, weight },
          { tree: mirror, weight },
        ];
  });
  return { low: range.low, thinker: unfolded(half, range, (a) => 2n * a), player };
}

function solutionOf(claim: Claim, range: Range): Solution {
  const value = provenValue(claim);
  if (!value) throw new RaadlabError('not-proved', range);
  const ratio = (part: bigint, whole: bigint): Exact => exact(new Fraction(part, whole));
  const playerTotal = claim.player.reduce((sum, { weight }) => sum + weight, 0n);
  return {
    range,
    mean: ratio(...value),
    halvingMean: ratio(BigInt(worstCaseOf(range)), 1n),
    strategies: claim.player
      .filter(({ weight }) => weight > 0n)
      .map(({ tree, weight }) => ({ tree, chance: ratio(weight, playerTotal) }))
      .sort((a, b) => b.chance.value - a.chance.value),
    secrets: numbersIn(range)
      .map((number, offset) => ({ number, chance: ratio(claim.thinker[offset]!, value[1]) }))
      .filter(({ chance }) => chance.value > 0),
  };
}
