import { RaadlabError } from '../errors/error.ts';
import { LIMITS, requireWhole, SAFE } from '../limits.ts';
import {
  answerTo,
  CORRECT,
  createRange,
  includes,
  middleOf,
  narrow,
  requireAnswer,
  requireBounds,
  requireIn,
  sizeOf,
  TOO_HIGH,
  TOO_LOW,
  type Answer,
  type Range,
} from './rules.ts';

export interface Turn {
  readonly guess: number;
  readonly answer: Answer;
}

/** A game that people play, one step at a time. The terminal and the browser both drive it. */
export interface Match {
  readonly range: Range;
  /** Null where there is no limit. */
  readonly maxTurns: number | null;
  readonly turns: readonly Turn[];
  /** The numbers that fit every answer so far. */
  readonly possible: Range;
}

export type MatchOutcome = 'found' | 'out-of-turns' | 'contradiction' | 'unfinished';

/** Two statements that leave no number between them. Null stands for the range's own bound. */
export interface Conflict {
  /** The guess that the secret was said to be higher than. */
  readonly higherThan: number | null;
  readonly lowerThan: number | null;
}

/** The range of the exam's story. */
export const EXAM_RANGE: Range = { low: 1, high: 9999 };

export function startMatch(bounds: Range, maxTurns: number | null = null): Match {
  const range = createRange(bounds);
  if (maxTurns !== null) requireWhole('maxTurns', maxTurns, LIMITS.maxTurns);
  return { range, maxTurns, turns: [], possible: range };
}

export function withTurn(match: Match, guess: number, answer: Answer): Match {
  if (outcomeOf(match) !== 'unfinished') throw new RaadlabError('match-finished', {});
  requireIn('guess', guess, match.range);
  requireAnswer(answer);
  // "Correct" says that the secret is neither above nor below the guess.
  const possible =
    answer === CORRECT
      ? narrow(narrow(match.possible, guess + 1, TOO_HIGH), guess - 1, TOO_LOW)
      : narrow(match.possible, guess, answer);
  return { ...match, possible, turns: [...match.turns, { guess, answer }] };
}

export function outcomeOf({ possible, turns, maxTurns }: Match): MatchOutcome {
  if (sizeOf(possible) === 0) return 'contradiction';
  if (turns.at(-1)?.answer === CORRECT) return 'found';
  return maxTurns !== null && turns.length >= maxTurns ? 'out-of-turns' : 'unfinished';
}

export function isRuledOut(match: Match, guess: number): boolean {
  return !includes(match.possible, requireWhole('guess', guess, SAFE));
}

/** The tightest hint on either side, where the hints leave no number. */
export function conflictIn({ range, possible }: Match): Conflict | null {
  if (sizeOf(possible) > 0) return null;
  return {
    higherThan: possible.low > range.low ? possible.low - 1 : null,
    lowerThan: possible.high < range.high ? possible.high + 1 : null,
  };
}

/** The guesses with which halving finds `secret`. */
export function halvingPath(range: Range, secret: number): number[] {
  requireBounds(range);
  requireIn('secret', secret, range);
  const guess = middleOf(range);
  const answer = answerTo(guess, secret);
  return [guess, ...(answer === CORRECT ? [] : halvingPath(narrow(range, guess, answer), secret))];
}
