import { middleOf, type Range } from '../rules.ts';
import { NarrowingPlayer } from './narrowing.ts';

/** Names the middle of the numbers still possible, rounded down. It never draws. */
export class HalvingPlayer extends NarrowingPlayer {
  protected choose(possible: Range): number {
    return middleOf(possible);
  }
}
