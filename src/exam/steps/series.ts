// Question 2: a series of guesses for each number of turns, and those numbers.

import { includes, type Range } from '../../guess/rules.ts';
import type { ExamAnswers, ExamTask } from '../exam.ts';
import { middlesOf, pathsTo } from '../paths.ts';
import { readTurnCounts } from '../reading/final-answers.ts';
import { readSeries } from '../reading/series.ts';
import { areEqual, distinct } from '../reading/typed.ts';
import { departuresOf, lacksWinningGuess, turnsOf, type Departed } from './departures.ts';
import { POINTS, type Slip, type StepMark, type Working } from './scheme.ts';
import { carried, filledIn, less, right, textOf, unread, wrong } from './step-marks.ts';

interface Series {
  /** From 1. */
  readonly field: number;
  readonly guesses: readonly number[];
  readonly slips: readonly Departed[];
  /** Whether the winning guess was left off. */
  readonly isShort: boolean;
}

export function markSeries(answers: ExamAnswers, working: Working): StepMark[] {
  const { task } = answers;
  const series: Series[] = [];
  const unreadable: number[] = [];
  for (const { field, text } of filledIn(working, 'series')) {
    const read = readSeries(answers, text);
    if (!read) unreadable.push(field + 1);
    for (const guesses of read ?? []) {
      const [slips, isShort] = [departuresOf(task, guesses), lacksWinningGuess(task, guesses)];
      series.push({ field: field + 1, guesses, slips, isShort });
    }
  }
  const mark =
    series.length > 0 ? markAll(answers, series, unreadable.length) : unread('series', working);
  return [
    unreadable.length > 0 ? { ...mark, unreadable } : mark,
    markTurnCounts(answers, working, mark.points > 0 ? series : []),
  ];
}

/** A point for each slip, and one for each number of turns that no series was tried for. */
function markAll(answers: ExamAnswers, series: readonly Series[], unreadable: number): StepMark {
  const missing = Math.min(untried(answers, series), missingInOwnTree(answers, series));
  // One right series is always worth a point.
  const most = series.some(({ slips }) => slips.length === 0) ? POINTS.series - 1 : POINTS.series;
  const cost = series.some((one) => showsStrategy(answers, one))
    ? Math.min(most, countSlips(series) + missing)
    : POINTS.series;
  const told: Slip[] = series.flatMap(({ field, slips: [first] }) =>
    first ? { ...first, series: field } : [],
  );
  // What is missing may well stand in a field that could not be read.
  return less('series', cost, missing > unreadable ? [...told, { kind: 'series-missing' }] : told);
}

/** A slip that comes back in several series is one, and so is leaving off the winning guess. */
function countSlips(series: readonly Series[]): number {
  const slips = series.flatMap(({ slips, isShort }) =>
    slips.map(({ kind, departure: { guess, possible } }) =>
      isShort && kind === 'wrong-end' ? kind : [kind, guess, keyOf(possible)].join(),
    ),
  );
  return new Set(slips).size;
}

/** A series with a slip may have been meant for any number of turns. */
function untried({ turnCounts }: ExamAnswers, series: readonly Series[]): number {
  const tries = series.map(({ guesses, slips }) =>
    slips.length > 0 ? guesses.join() : guesses.length,
  );
  return Math.max(0, turnCounts.length - new Set(tries).size);
}

/** The numbers of turns that the pupil's own tree has, and their series do not. */
function missingInOwnTree({ task }: ExamAnswers, series: readonly Series[]): number {
  // A guess that was ruled out changes nothing in the tree.
  const lengths = series.map(
    ({ guesses, isShort }) =>
      turnsOf(task, guesses).filter(({ guess, possible }) => includes(possible, guess)).length +
      Number(isShort),
  );
  // Without its winning guess, a series of one turn is an empty line.
  if (series.every(({ isShort }) => isShort)) lengths.push(1);
  const paths = pathsTo(task.secret, { low: 1, high: task.high }, ownMiddles(task, series));
  return paths.filter(({ length }) => !lengths.includes(length)).length;
}

/** Where the pupil missed the middle, their tree branches at their own guesses. */
function ownMiddles(task: ExamTask, series: readonly Series[]): (range: Range) => number[] {
  const turns = series.flatMap(({ guesses }) => turnsOf(task, guesses));
  const missed = series
    .flatMap(({ slips }) => slips)
    .flatMap(({ kind, departure }) => (kind === 'not-the-middle' ? keyOf(departure.possible) : []));
  return (range) => {
    if (!missed.includes(keyOf(range))) return middlesOf(range);
    const here = turns.filter(({ possible }) => keyOf(possible) === keyOf(range));
    return distinct(here.map(({ guess }) => guess)).filter((guess) => includes(range, guess));
  };
}

/** To name the secret at once shows nothing of it, unless the secret lies next to the middle. */
function showsStrategy({ task, firstGuesses }: ExamAnswers, { guesses, slips }: Series): boolean {
  return (
    (guesses.length > 2 && slips.length === 1) ||
    firstGuesses.some((middle) => Math.abs(middle - (guesses[0] ?? NaN)) <= 1) ||
    turnsOf(task, guesses).some(({ guess, possible }) => middlesOf(possible).includes(guess))
  );
}

function markTurnCounts(
  answers: ExamAnswers,
  working: Working,
  series: readonly Series[],
): StepMark {
  const counts = readTurnCounts(answers, textOf(working, 'turnCounts'))?.counts;
  if (!counts) return unread('turnCounts', working);
  if (areEqual(counts, answers.turnCounts)) return right('turnCounts');
  const written = series.map(({ guesses }) => guesses.length);
  const played = series.map(({ guesses, isShort }) => guesses.length + Number(isShort));
  const hasEmptyLine = answers.turnCounts.includes(1) && series.some(({ isShort }) => isShort);
  const follows = [written, played, hasEmptyLine ? [0, ...written] : []].some((lengths) =>
    areEqual(counts, distinct(lengths)),
  );
  return follows ? carried('turnCounts') : wrong('turnCounts', 'other-turn-counts');
}

const keyOf = ({ low, high }: Range): string => `${low}..${high}`;
