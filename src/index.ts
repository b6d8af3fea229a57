// The library. Whatever is exported here is a promise: see docs/library.md.

export { describeProblem, RaadlabError, type ErrorCode, type Problem } from './errors/error.ts';
export { LANGUAGES, type Language } from './i18n/language.ts';
export { LIMITS } from './limits.ts';
export { Random, type RandomSource, type Seed } from './random/random.ts';
export { finish, type Work } from './work.ts';

// Higher-lower
export { playGame, type GameResult } from './guess/game.ts';
export type { Player, PlayerClass } from './guess/player.ts';
export { BlindPlayer } from './guess/players/blind.ts';
export { PLAYER_NAMES, type PlayerName } from './guess/players/built-in.ts';
export { HalvingPlayer } from './guess/players/halving.ts';
export { NarrowingPlayer } from './guess/players/narrowing.ts';
export { RandomPlayer } from './guess/players/random.ts';
export { CORRECT, createRules, TOO_HIGH, TOO_LOW } from './guess/rules.ts';
export type { Answer, Hint, Range, Rules } from './guess/rules.ts';
export type { Score } from './guess/score.ts';
export { compare, comparing } from './guess/simulate.ts';
export type { Comparison, Entrant, PlayerScore } from './guess/simulate.ts';
export { knowing, uniformThinker, type Answerer, type Thinker } from './guess/thinker.ts';

// Exact answers
export { easyPicks } from './exam/easy-picks.ts';
export { analyse, type Analysis } from './guess/exact/analyse.ts';
export { solveAdversary, solvingAdversary } from './guess/solve/adversary.ts';
export { solvePicks, solvingPicks } from './guess/solve/known-picks.ts';
export { picksOf } from './guess/solve/read-picks.ts';
export { pickingThinker, solvedPlayer, type Pick, type Solution } from './guess/solve/solution.ts';
export type { Tree } from './guess/solve/tree.ts';

// Guess the number
export { easyNumbers, type EasyNumbers } from './exam/easy-numbers.ts';
export { answerExam, type ExamAnswers, type ExamTask } from './exam/exam.ts';
export { markAnswer, type Mark } from './exam/marking.ts';
export { examVersions } from './exam/versions.ts';
export { evasiveThinker, worstCaseOf } from './guess/evasive.ts';
export { conflictIn, halvingPath, isRuledOut, outcomeOf, startMatch } from './guess/match.ts';
export type { Conflict, Match, Outcome, Turn } from './guess/match.ts';
export { afterAnswer, afterGuess, computerGuess } from './guess/modes.ts';
export { workedExam, type Step, type WorkedQuestion } from './exam/documents/worked-exam.ts';
export { worksheets, type Worksheet } from './exam/documents/worksheets.ts';

// House buying
export type { Exact } from './formats/exact.ts';
export { parseTable, readTable, type Row, type Table } from './formats/table.ts';
export { shouldBuy } from './houses/best-play.ts';
export { decodeTraining, encodeTraining } from './houses/code.ts';
export { debrief, type Debrief, type Group, type Pitfall, type Trainee } from './houses/debrief.ts';
export { entriesOf, type Entry } from './houses/entries.ts';
export type { House } from './houses/market.ts';
export { reportTraining, type TrainingReport } from './houses/report.ts';
export { reviewTraining, type Review, type ReviewedOffer } from './houses/review.ts';
export type { Goal, TrainingSettings } from './houses/settings.ts';
export { averagePrice, decide, nextOffer, startTraining } from './houses/training.ts';
export type { NextOffer, Offer, Training } from './houses/training.ts';
export { explainMistakes } from './houses/words/review.ts';
