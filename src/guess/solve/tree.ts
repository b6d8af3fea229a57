import { middleOf, sizeOf, type Range } from '../rules.ts';

/** A strategy without chance: a guess, and what follows if the secret is lower or higher. */
export interface Tree {
  readonly guess: number;
  readonly lower: Tree | null;
  readonly higher: Tree | null;
}

/** The tree of a strategy that chooses its guess from the numbers still possible. */
export function treeOf(range: Range, choose: (possible: Range) => number): Tree {
  const guess = choose(range);
  const branch = (side: Range): Tree | null => (sizeOf(side) > 0 ? treeOf(side, choose) : null);
  return {
    guess,
    lower: branch({ low: range.low, high: guess - 1 }),
    higher: branch({ low: guess + 1, high: range.high }),
  };
}

export function halvingTree(range: Range): Tree {
  return treeOf(range, middleOf);
}

/** The turns that each secret takes, lowest secret first. */
export function turnsPerSecret(tree: Tree | null, turn = 1): number[] {
  return tree
    ? [...turnsPerSecret(tree.lower, turn + 1), turn, ...turnsPerSecret(tree.higher, turn + 1)]
    : [];
}

/** Each guess, then those of its lower side, then those of its higher side. This fixes the tree. */
export function guessesOf(tree: Tree | null): number[] {
  return tree ? [tree.guess, ...guessesOf(tree.lower), ...guessesOf(tree.higher)] : [];
}

/** The same strategy, counting from the other end of `range`. */
export function mirrored({ guess, lower, higher }: Tree, range: Range): Tree {
  return {
    guess: range.low + range.high - guess,
    lower: higher && mirrored(higher, range),
    higher: lower && mirrored(lower, range),
  };
}
