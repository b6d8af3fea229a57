// `raadlab/guess`: the guessing game, its players and its best strategies.

export { playGame, type GameResult } from '../guess/game.ts';
export type { Player, PlayerClass } from '../guess/player.ts';
export { BlindPlayer } from '../guess/players/blind.ts';
export { PLAYER_NAMES, type PlayerName } from '../guess/players/built-in.ts';
export { HalvingPlayer } from '../guess/players/halving.ts';
export { NarrowingPlayer } from '../guess/players/narrowing.ts';
export { RandomPlayer } from '../guess/players/random.ts';
export { CORRECT, createRules, TOO_HIGH, TOO_LOW } from '../guess/rules.ts';
export type { Answer, Hint, Range, Rules } from '../guess/rules.ts';
export type { Score } from '../guess/score.ts';
export { compare, comparing } from '../guess/simulate.ts';
export type { Comparison, Entrant, PlayerScore } from '../guess/simulate.ts';
export { knowing, uniformThinker, type Answerer, type Thinker } from '../guess/thinker.ts';

export { analyse, type Analysis } from '../guess/exact/analyse.ts';
export { solveAdversary, solvingAdversary } from '../guess/solve/adversary.ts';
export { solvePicks, solvingPicks } from '../guess/solve/known-picks.ts';
export type { PickForm } from '../guess/solve/pick-sheet.ts';
export { picksOf, readingPicks, readPicks } from '../guess/solve/read-picks.ts';
export type {
  ColumnChoice as PickColumnChoice,
  PassedOver,
  PickColumn,
  PickReading,
} from '../guess/solve/read-picks.ts';
export {
  pickingThinker,
  solvedPlayer,
  type NumberPick,
  type Pick,
  type Solution,
} from '../guess/solve/solution.ts';
export type { Tree } from '../guess/solve/tree.ts';
export { evasiveThinker, worstCaseOf } from '../guess/evasive.ts';
export { conflictIn, halvingPath, isRuledOut, outcomeOf, startMatch } from '../guess/match.ts';
export type { Conflict, Match, MatchOutcome as Outcome, Turn } from '../guess/match.ts';
export { afterAnswer, afterGuess, computerGuess } from '../guess/modes.ts';
