import { bitLength } from '../random/random.ts';
import {
  CORRECT,
  narrow,
  requireBounds,
  requireIn,
  sizeOf,
  TOO_HIGH,
  TOO_LOW,
  type Answer,
  type Range,
} from './rules.ts';
import type { Thinker } from './thinker.ts';

/** The answer that keeps most numbers possible. A guess is correct only when nothing else is. */
export function evasiveAnswer(possible: Range, guess: number): Answer {
  const below = sizeOf(narrow(possible, guess, TOO_HIGH));
  const above = sizeOf(narrow(possible, guess, TOO_LOW));
  if (below + above === 0) return CORRECT;
  return below > above ? TOO_HIGH : TOO_LOW;
}

/** Fixes no secret, and never contradicts itself. */
export const evasiveThinker: Thinker = (range) => {
  requireBounds(range);
  let possible = range;
  return (guess) => {
    const answer = evasiveAnswer(possible, requireIn('guess', guess, range));
    if (answer !== CORRECT) possible = narrow(possible, guess, answer);
    return answer;
  };
};

/** The turns that halving may need, and that the evasive thinker forces: k turns handle 2^k - 1. */
export function worstCaseOf(range: Range): number {
  requireBounds(range);
  return bitLength(sizeOf(range));
}
