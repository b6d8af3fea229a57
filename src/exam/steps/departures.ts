// One series of guesses, held against the strategy.

import { answerTo, CORRECT, includes, narrow, type Range } from '../../guess/rules.ts';
import type { ExamTask } from '../exam.ts';
import { middlesOf } from '../paths.ts';
import type { Departure, SeriesSlip } from './scheme.ts';

export type Departed = Omit<SeriesSlip, 'series'>;

/** Each guess up to the secret, with what the pupil's own guesses before it left possible. */
export function turnsOf({ high, secret }: ExamTask, guesses: readonly number[]): Departure[] {
  let possible: Range = { low: 1, high };
  return guesses.slice(0, guesses.indexOf(secret) + 1 || undefined).map((guess, at) => {
    const turn = { turn: at + 1, guess, possible };
    const answer = answerTo(guess, secret);
    if (answer !== CORRECT) possible = narrow(possible, guess, answer);
    return turn;
  });
}

/**
 * Where a series leaves the strategy. After a slip it is followed on from the pupil's own guess,
 * unless that is one wrong number in a series that is otherwise right.
 */
export function departuresOf(task: ExamTask, guesses: readonly number[]): Departed[] {
  const slips = followedOn(task, guesses);
  const [first] = slips;
  if (!first) return [];
  const isMiswritten = turnsOf(task, guesses.slice(0, first.departure.turn)).some(
    ({ possible }, at) =>
      middlesOf(possible).some((middle) => followedOn(task, guesses.with(at, middle)).length === 0),
  );
  return isMiswritten ? [first] : slips;
}

/** Whether all that the series lacks at its end is the winning guess. */
export function lacksWinningGuess(task: ExamTask, guesses: readonly number[]): boolean {
  const last = turnsOf(task, [...guesses, task.secret])[guesses.length];
  return last !== undefined && middlesOf(last.possible).includes(task.secret);
}

function followedOn(task: ExamTask, guesses: readonly number[]): Departed[] {
  return turnsOf(task, guesses).flatMap((departure) => {
    const { turn, guess, possible } = departure;
    const slips: Departed[] = [];
    if (!middlesOf(possible).includes(guess))
      slips.push({ kind: includes(possible, guess) ? 'not-the-middle' : 'ruled-out', departure });
    if ((guess === task.secret) !== (turn === guesses.length))
      slips.push({ kind: 'wrong-end', departure });
    return slips;
  });
}
