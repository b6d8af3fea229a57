import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  afterAnswer,
  afterGuess,
  compare,
  computerGuess,
  conflictIn,
  evasiveThinker,
  knowing,
  outcomeOf,
  startMatch,
  type Match,
} from '../../src/index.ts';
import { numbersFrom, ranges } from '../support/arbitraries.ts';

const fitting = ({ range, turns }: Match) =>
  numbersFrom(range.low, range.high).filter((secret) =>
    turns.every(({ guess, answer }) => Math.sign(guess - secret) === answer),
  );

it('finds the number of an honest thinker, without repeating a guess', () => {
  fc.assert(
    fc.property(ranges, fc.double({ min: 0, max: 1, noNaN: true }), (range, place) => {
      const answer = knowing(range.low + Math.round(place * (range.high - range.low)));
      let match = startMatch(range);
      while (outcomeOf(match) === 'unfinished')
        match = afterAnswer(match, answer(computerGuess(match)));
      expect(outcomeOf(match)).toBe('found');
      expect(new Set(match.turns.map((turn) => turn.guess)).size).toBe(match.turns.length);
    }),
  );
});

it('names a conflict exactly when no number fits, from answers that were given', () => {
  const hints = fc.array(fc.constantFrom(-1 as const, 1 as const), { maxLength: 8 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), hints, (high, answers) => {
      let match = startMatch({ low: 1, high });
      for (const answer of answers)
        if (outcomeOf(match) === 'unfinished') match = afterAnswer(match, answer);
      const conflict = conflictIn(match);
      expect(conflict !== null).toBe(fitting(match).length === 0);
      if (!conflict) return;
      const { higherThan, lowerThan } = conflict;
      expect((lowerThan ?? high + 1) - (higherThan ?? 0)).toBe(1);
      if (higherThan !== null)
        expect(match.turns).toContainEqual({ guess: higherThan, answer: -1 });
      if (lowerThan !== null) expect(match.turns).toContainEqual({ guess: lowerThan, answer: 1 });
    }),
  );
});

it('has an evasive thinker that never contradicts itself', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 40 }), (guesses) => {
      let match = startMatch({ low: 1, high: 12 });
      for (const guess of guesses)
        if (outcomeOf(match) === 'unfinished') match = afterGuess(match, guess, null);
      expect(fitting(match).length).toBeGreaterThan(0);
    }),
  );
});

it.each(numbersFrom(1, 9))('lets no series of guesses beat the worst case on 1..%d', (high) => {
  const fewestTurns = (match: Match): number =>
    outcomeOf(match) === 'found'
      ? match.turns.length
      : Math.min(...fitting(match).map((guess) => fewestTurns(afterGuess(match, guess, null))));
  const worstCase = Math.ceil(Math.log2(high + 1));
  expect(fewestTurns(startMatch({ low: 1, high }))).toBe(worstCase);
  const [halving] = compare({
    low: 1,
    high,
    seed: 1,
    games: 2,
    players: ['halving'],
    thinker: evasiveThinker,
  });
  expect(halving!.mean).toBe(worstCase);
});
