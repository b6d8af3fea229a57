// Question 2: a series of guesses for each number of turns, and those numbers.

import { answerTo, CORRECT, includes, narrow } from '../../guess/rules.ts';
import type { ExamAnswers, ExamTask } from '../exam.ts';
import { middlesOf } from '../paths.ts';
import { readTurnCounts } from '../reading/final-answers.ts';
import { areEqual, tidied, wholeNumbersIn } from '../reading/typed.ts';
import { POINTS, type SeriesSlip, type StepMark, type Working } from './scheme.ts';
import { carried, filledIn, less, right, textOf, unread, wrong } from './step-marks.ts';

interface Series {
  readonly field: number;
  readonly guesses: readonly number[];
}

/** As the key writes it: "3 turns: 5 → 7 → 8". */
const LABEL = /^(\d+) ?(?:beurten|beurt|turns?)?: ?/;

export function markSeries(answers: ExamAnswers, working: Working): StepMark[] {
  const series = readSeries(answers, working);
  const mark = series?.length ? markAll(answers, series) : unread('series', working);

  const counts = readTurnCounts(answers, textOf(working, 'turnCounts'))?.counts;
  if (!counts) return [mark, unread('turnCounts', working)];
  if (areEqual(counts, answers.turnCounts)) return [mark, right('turnCounts')];
  const lengths = new Set(series?.map(({ guesses }) => guesses.length));
  const follows =
    mark.points > 0 &&
    areEqual(
      counts,
      [...lengths].sort((a, b) => a - b),
    );
  return [mark, follows ? carried('turnCounts') : wrong('turnCounts', 'other-turn-counts')];
}

/** Where a series leaves the strategy. After a slip, it is followed on from the pupil's own guess. */
export function departuresOf(
  { high, secret }: ExamTask,
  guesses: readonly number[],
): Omit<SeriesSlip, 'series'>[] {
  const slips: Omit<SeriesSlip, 'series'>[] = [];
  let possible = { low: 1, high };
  for (const [at, guess] of guesses.entries()) {
    const departure = { turn: at + 1, guess, possible };
    if (!middlesOf(possible).includes(guess))
      slips.push({ kind: includes(possible, guess) ? 'not-the-middle' : 'ruled-out', departure });
    const answer = answerTo(guess, secret);
    const isLast = at === guesses.length - 1;
    if ((answer === CORRECT) !== isLast) slips.push({ kind: 'wrong-end', departure });
    if (answer === CORRECT) break;
    possible = narrow(possible, guess, answer);
  }
  return slips;
}

/** A point for each slip, and one for each number of turns that no series was tried for. */
function markAll({ task, turnCounts }: ExamAnswers, series: readonly Series[]): StepMark {
  const judged = series.map((one) => ({ ...one, slips: departuresOf(task, one.guesses) }));
  const faulty = judged.filter(({ slips }) => slips.length > 0);
  const found = new Set(
    judged.filter((one) => !faulty.includes(one)).map(({ guesses }) => guesses.length),
  );
  const tried = new Set(faulty.map(({ guesses }) => guesses.join())).size;
  const missing = Math.max(0, turnCounts.length - found.size - tried);
  // Series that begin with the same slip pay for it once.
  const distinct = new Set(
    faulty.flatMap(({ guesses, slips }) =>
      slips.map(({ kind, departure }) => `${kind} ${guesses.slice(0, departure.turn).join()}`),
    ),
  );
  const showsStrategy = judged.some(({ guesses, slips }) => {
    const off = slips.filter(({ kind }) => kind !== 'wrong-end').length;
    return off < (guesses.indexOf(task.secret) + 1 || guesses.length);
  });
  // One right series is always worth a point.
  const most = found.size > 0 ? POINTS.series - 1 : POINTS.series;
  const cost = showsStrategy ? Math.min(most, distinct.size + missing) : POINTS.series;
  return less('series', cost, [
    ...faulty.flatMap(({ field, slips }) =>
      slips.slice(0, 1).map((slip) => ({ ...slip, series: field + 1 })),
    ),
    ...(missing > 0 ? [{ kind: 'series-missing' } as const] : []),
  ]);
}

function readSeries({ task, firstGuesses }: ExamAnswers, working: Working): Series[] | undefined {
  const series: Series[] = [];
  for (const { field, text } of filledIn(working, 'series')) {
    const tidy = tidied(text) ?? '';
    const numbers = wholeNumbersIn(tidy.replace(LABEL, ''), task.high);
    const label = LABEL.exec(tidy)?.[1];
    if (!numbers || (label && Number(label) !== numbers.length)) return undefined;
    // A first guess straight after the secret starts the next series.
    const starts = numbers.flatMap((guess, at) =>
      at === 0 || (numbers[at - 1] === task.secret && firstGuesses.includes(guess)) ? at : [],
    );
    series.push(
      ...starts.map((at, nth) => ({ field, guesses: numbers.slice(at, starts[nth + 1]) })),
    );
  }
  return series;
}
