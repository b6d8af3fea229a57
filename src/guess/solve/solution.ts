import { RaadlabError } from '../../errors/error.ts';
import type { Exact } from '../../formats/exact.ts';
import type { Limit } from '../../limits.ts';
import type { RandomSource } from '../../random/random.ts';
import { weightedDraw } from '../../random/weighted.ts';
import type { Player, PlayerClass } from '../player.ts';
import {
  createRange,
  requireHint,
  requireIn,
  sizeOf,
  TOO_HIGH,
  type Hint,
  type Range,
} from '../rules.ts';
import { knowing, type Thinker } from '../thinker.ts';
import type { Tree } from './tree.ts';

/** A number, and how often it is picked. Only the ratios between counts matter. */
export interface Pick {
  readonly number: number;
  readonly count: number;
}

/** The same, under a name that does not hide TypeScript's own `Pick`. */
export type NumberPick = Pick;

export interface Solution {
  readonly range: Range;
  /** The lowest mean that any strategy reaches. */
  readonly mean: Exact;
  /** Halving's mean on the same picks; against an adversary, its worst case. */
  readonly halvingMean: Exact;
  /** The player's mix, likeliest first. Against known picks one tree will do. */
  readonly strategies: readonly { readonly tree: Tree; readonly chance: Exact }[];
  /** The thinker's mix, lowest number first. */
  readonly secrets: readonly { readonly number: number; readonly chance: Exact }[];
}

export const DEFAULT_RANGE: Range = { low: 1, high: 100 };

export function solvableRange(bounds: Range, { max }: Limit): Range {
  const range = createRange(bounds);
  const size = sizeOf(range);
  if (size > max) throw new RaadlabError('too-many-numbers', { size, max });
  return range;
}

/** The player that follows a solution, on the range that it was solved for. */
export function solvedPlayer({ range, strategies }: Solution): PlayerClass {
  const draw = weightedDraw(strategies, ({ chance }) => chance.value);
  return class implements Player {
    readonly name = 'solved';
    #node: Tree | null = null;

    constructor(private readonly random: RandomSource) {}

    firstGuess(low: number, high: number): number {
      if (low !== range.low || high !== range.high) throw new RaadlabError('other-range', range);
      return this.#moveTo(draw(this.random).tree);
    }

    nextGuess(hint: Hint): number {
      return this.#moveTo(requireHint(hint) === TOO_HIGH ? this.#node?.lower : this.#node?.higher);
    }

    #moveTo(node: Tree | null | undefined): number {
      if (!node) throw new RaadlabError('other-range', range);
      this.#node = node;
      return node.guess;
    }
  };
}

/** The thinker that draws its secret from a mix: a class's picks, or a solution's `secrets`. */
export function pickingThinker(mix: readonly Pick[] | Solution['secrets']): Thinker {
  const draw = weightedDraw<(typeof mix)[number]>(mix, (pick) =>
    'count' in pick ? pick.count : pick.chance.value,
  );
  return (range, random) => knowing(requireIn('number', draw(random).number, range));
}
