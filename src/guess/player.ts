import type { RandomSource } from '../random/random.ts';
import type { Hint } from './rules.ts';

/** Anything that guesses. One player object plays many games. */
export interface Player {
  /** What tables and errors call it. The name of its class will do. */
  readonly name?: string;
  /** Starts a new game, with the secret from `low` to `high`, both included. */
  firstGuess(low: number, high: number): number;
  /** `hint` is +1 if the last guess was too high, -1 if it was too low. */
  nextGuess(hint: Hint): number;
}

/** A player that is handed the game's generator, so that one seed decides everything. */
export type PlayerClass = new (random: RandomSource) => Player;

/** A player as the exercise spells it. */
export interface Speler {
  eerste_poging(a: number, b: number): number;
  nieuwe_poging(hint: Hint): number;
}

export function fromSpeler(speler: Speler): Player {
  return {
    name: nameOf(speler),
    firstGuess: (low, high) => speler.eerste_poging(low, high),
    nextGuess: (hint) => speler.nieuwe_poging(hint),
  };
}

export function nameOf(player: object): string {
  if ('name' in player && typeof player.name === 'string') return player.name;
  const className = (player as { constructor?: { name: string } }).constructor?.name;
  return className && className !== 'Object' ? className : 'anonymous';
}
