import type { RandomSource } from '../../random/random.ts';
import type { Player } from '../player.ts';

/** Draws every guess from the whole range. It learns nothing, so it may repeat itself. */
export class BlindPlayer implements Player {
  #low = 0;
  #high = 0;

  constructor(private readonly random: RandomSource) {}

  firstGuess(low: number, high: number): number {
    this.#low = low;
    this.#high = high;
    return this.nextGuess();
  }

  nextGuess(): number {
    return this.random.randint(this.#low, this.#high);
  }
}
