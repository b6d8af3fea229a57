import type { Player } from '../player.ts';
import { narrow, requireBounds, requireHint, type Hint, type Range } from '../rules.ts';

/** A player that keeps track of the numbers still possible. A subclass says which to guess. */
export abstract class NarrowingPlayer implements Player {
  #possible: Range = { low: 0, high: 0 };
  #guess = 0;

  protected abstract choose(possible: Range): number;

  firstGuess(low: number, high: number): number {
    requireBounds({ low, high });
    return this.#guessIn({ low, high });
  }

  nextGuess(hint: Hint): number {
    return this.#guessIn(narrow(this.#possible, this.#guess, requireHint(hint)));
  }

  #guessIn(possible: Range): number {
    this.#possible = possible;
    this.#guess = this.choose(possible);
    return this.#guess;
  }
}
