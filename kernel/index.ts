// The built-in players once more, for speed, in AssemblyScript. `src/guess/kernel.ts` is the other
// end. Each uses up the same words of the generator as the plain game, and ends with the same tally.
//
// Secrets and guesses are offsets from the low bound: 0 to `size` - 1. As in CPython, a draw among
// `size` numbers is as many of a word's top bits as `size` has, and is rejected if it is too large.
//
// A series is a `start`, any number of calls of one player, and then `tally`.

import { countDrawnSecrets } from './halving';

export { blind } from './blind';
export { HISTORY } from './generator';
export { halving } from './halving';
export { random } from './random';
export { start } from './series';

/** Returns where it lies: for each number of turns, the games that took so many. */
export function tally(): usize {
  countDrawnSecrets();
  return __heap_base;
}
