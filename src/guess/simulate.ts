import { LIMITS, requireWhole } from '../limits.ts';
import { Random, type Seed } from '../random/random.ts';
import { finish, inTurn, type Work } from '../work.ts';
import { lawOf } from './exact/laws.ts';
import { playGame } from './game.ts';
import { openKernel } from './kernel.ts';
import { nameOf, type Player, type PlayerClass } from './player.ts';
import { parsePlayerName, PLAYER_NAMES, PLAYERS, type PlayerName } from './players/built-in.ts';
import { createRules, type Rules } from './rules.ts';
import { TurnTally, type Score } from './score.ts';
import { uniformThinker, type Thinker } from './thinker.ts';

export const DEFAULT_GAMES = 1000;

/** A built-in player's name, a class that takes the generator, or a player ready to go. */
export type Entrant = PlayerName | PlayerClass | Player;

export interface Comparison extends Partial<Rules> {
  readonly seed: Seed;
  readonly games?: number;
  readonly players?: readonly Entrant[];
  readonly thinker?: Thinker;
}

export interface PlayerScore extends Score {
  readonly name: string;
  /** What `mean` estimates. Known for a built-in player against the exercise's own thinker. */
  readonly exactMean: number | null;
}

/** Scores each player, each from a freshly seeded generator. */
export function compare(comparison: Comparison): PlayerScore[] {
  return finish(comparing(comparison));
}

/** `compare`, in slices. */
export function comparing(comparison: Comparison): Work<PlayerScore[]> {
  const { seed, games = DEFAULT_GAMES, players = PLAYER_NAMES, thinker } = comparison;
  const series = {
    rules: createRules(comparison),
    games: requireWhole('games', games, LIMITS.games),
  };
  return inTurn(players.map((player) => simulating(series, player, new Random(seed), thinker)));
}

export interface Series {
  readonly rules: Rules;
  readonly games: number;
}

/** Games differ a millionfold in length, so a slice is measured in turns. */
const TURNS_PER_SLICE = 200_000;
const KERNEL_TURNS_PER_SLICE = 4_000_000;

export function* simulating(
  series: Series,
  entrant: Entrant,
  random: Random,
  thinker: Thinker = uniformThinker,
): Work<PlayerScore> {
  const { rules, games } = series;
  const player = playerOf(entrant, random);
  const tally = new TurnTally(rules.maxTurns);
  // The exact class, since a subclass may play otherwise.
  const builtIn = PLAYER_NAMES.find((name) => player.constructor === PLAYERS[name]);
  const exactMean = builtIn && thinker === uniformThinker ? lawOf(builtIn, rules).mean : null;
  // A ready-made player may draw from another generator than the game's.
  const kernel = builtIn && exactMean && player !== entrant && openKernel(builtIn, rules, random);

  if (kernel) {
    const slice = Math.ceil(KERNEL_TURNS_PER_SLICE / exactMean);
    for (let played = 0; played < games; played += slice) {
      yield played / games;
      kernel.play(Math.min(slice, games - played));
    }
    kernel.addTo(tally);
  } else {
    for (let game = 1, effort = 0; game <= games; game++) {
      const result = playGame(rules, player, thinker(rules, random), game);
      tally.add(result);
      effort += 1 + result.turns;
      if (effort < TURNS_PER_SLICE) continue;
      effort = 0;
      yield game / games;
    }
  }
  return { name: builtIn ?? nameOf(player), ...tally.score(), exactMean };
}

function playerOf(entrant: Entrant, random: Random): Player {
  if (typeof entrant === 'string') return new PLAYERS[parsePlayerName('player', entrant)](random);
  return typeof entrant === 'function' ? new entrant(random) : entrant;
}
