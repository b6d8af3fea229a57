import { NarrowingPlayer, type Range } from 'raadlab';

/** Guesses a third of the way into the numbers still possible. */
export default class Thirds extends NarrowingPlayer {
  protected choose({ low, high }: Range): number {
    return low + Math.floor((high - low) / 3);
  }
}
