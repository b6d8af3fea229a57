import { playGame } from '../../guess/game.ts';
import { fromSpeler, type Player, type Speler } from '../../guess/player.ts';
import { BlindPlayer } from '../../guess/players/blind.ts';
import { HalvingPlayer } from '../../guess/players/halving.ts';
import { RandomPlayer } from '../../guess/players/random.ts';
import { createRange, type Hint } from '../../guess/rules.ts';
import { uniformThinker } from '../../guess/thinker.ts';
import { LIMITS, requireWhole } from '../../limits.ts';
import { random } from './random.ts';

export class HogerLager {
  /** A game with a secret from `a` to `b`, both included, and at most `max` turns. */
  constructor(
    readonly a: number,
    readonly b: number,
    readonly max: number,
  ) {
    createRange({ low: a, high: b });
    requireWhole('max', max, LIMITS.maxTurns);
  }

  /** Plays one game and returns its turns. `spelnummer` is the game that an error names. */
  speel(speler: Speler, spelnummer = 1): number {
    const rules = { low: this.a, high: this.b, maxTurns: this.max };
    return playGame(rules, fromSpeler(speler), uniformThinker(rules, random), spelnummer).turns;
  }
}

abstract class IngebouwdeSpeler implements Speler {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  eerste_poging(a: number, b: number): number {
    return this.#player.firstGuess(a, b);
  }

  nieuwe_poging(hint: Hint): number {
    return this.#player.nextGuess(hint);
  }
}

/** Draws every guess from the whole range. */
export class SpelerDom extends IngebouwdeSpeler {
  constructor() {
    super(new BlindPlayer(random));
  }
}

/** Draws every guess from the numbers still possible. */
export class SpelerRandom extends IngebouwdeSpeler {
  constructor() {
    super(new RandomPlayer(random));
  }
}

/** Names the middle of the numbers still possible, rounded down. */
export class SpelerSlim extends IngebouwdeSpeler {
  constructor() {
    super(new HalvingPlayer());
  }
}

/** The mean number of turns that `speler` takes over `aantal` games. */
export function gemiddeld_aantal_beurten(spel: HogerLager, speler: Speler, aantal: number): number {
  const games = requireWhole('aantal', aantal, LIMITS.games);
  let turns = 0;
  for (let game = 1; game <= games; game++) turns += spel.speel(speler, game);
  return turns / games;
}
