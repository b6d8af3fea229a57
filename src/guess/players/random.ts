import type { RandomSource } from '../../random/random.ts';
import type { Range } from '../rules.ts';
import { NarrowingPlayer } from './narrowing.ts';

/** Draws every guess from the numbers still possible, also when only one is left. */
export class RandomPlayer extends NarrowingPlayer {
  constructor(private readonly random: RandomSource) {
    super();
  }

  protected choose({ low, high }: Range): number {
    return this.random.randint(low, high);
  }
}
