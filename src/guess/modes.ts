import { evasiveAnswer } from './evasive.ts';
import { withTurn, type Match } from './match.ts';
import { answerTo, middleOf, requireIn, type Answer } from './rules.ts';

export const MODES = ['solo', 'think', 'duo', 'evasive'] as const;
export type Mode = (typeof MODES)[number];

/** A person guesses. Without a secret, the evasive thinker answers. */
export function afterGuess(match: Match, guess: number, secret: number | null): Match {
  const answer =
    secret === null
      ? evasiveAnswer(match.possible, guess)
      : answerTo(guess, requireIn('secret', secret, match.range));
  return withTurn(match, guess, answer);
}

/** A person thinks, and the computer halves. */
export function computerGuess(match: Match): number {
  return middleOf(match.possible);
}

export function afterAnswer(match: Match, answer: Answer): Match {
  return withTurn(match, computerGuess(match), answer);
}
