import { requireWhole, SAFE } from '../limits.ts';
import type { RandomSource } from '../random/random.ts';
import { answerTo, type Answer, type Range } from './rules.ts';

/** Answers the guesses of one game. */
export type Answerer = (guess: number) => Answer;

/** The other side of the game. Each call starts a new game. */
export type Thinker = (range: Range, random: RandomSource) => Answerer;

export function knowing(secret: number): Answerer {
  const whole = requireWhole('secret', secret, SAFE);
  return (guess) => answerTo(requireWhole('guess', guess, SAFE), whole);
}

/** The exercise's thinker: one draw, every secret equally likely. */
export const uniformThinker: Thinker = ({ low, high }, random) =>
  knowing(random.randint(low, high));
