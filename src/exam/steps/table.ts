// Question 4: the table, the number of turns, and why the formula gives more.

import type { ExamAnswers } from '../exam.ts';
import { readWorstCase } from '../reading/final-answers.ts';
import { readNumber } from '../reading/one-number.ts';
import { areEqual, IS_NUMBER, tidied, valueOf, wholeNumbersIn } from '../reading/typed.ts';
import { POINTS, REASONS, type Slip, type StepMark, type Working } from './scheme.ts';
import { carried, filledIn, less, right, textOf, unread, wrong } from './step-marks.ts';

export function markTable(answers: ExamAnswers, working: Working): StepMark[] {
  const cells = readCells(answers, working);
  const table = cells?.length ? markCells(answers, cells) : unread('table', working);
  return [table, markTurns(answers, working, table.points > 0 ? cells : []), markReason(working)];
}

/** Each cell is held against the pupil's own cell before it, so a slip costs only where it is made. */
function markCells({ remaining }: ExamAnswers, cells: readonly number[]): StepMark {
  const all = cells.flatMap((left, at) =>
    left === remaining[at] ? [] : slipsIn(left, cells[at - 1], at + 1),
  );
  // Rounding the wrong way is one misunderstanding, however often it shows.
  const rounding = all.find(({ kind }) => kind === 'misrounds');
  const slips = all.filter((slip) => slip.kind !== 'misrounds' || slip === rounding);
  const isLastMiswritten =
    cells.length === remaining.length && areEqual(cells.slice(0, -1), remaining.slice(0, -1));
  if (cells.every((left) => left >= 2) && !isLastMiswritten) slips.push({ kind: 'stops-early' });
  const showsHalving = cells.length > 1 || slips.length === 0;
  return less('table', showsHalving ? slips.length : POINTS.table, slips);
}

function slipsIn(left: number, before: number | undefined, turn: number): Slip[] {
  if (before === undefined) return [{ kind: 'wrong-start' }];
  if (left === Math.floor(before / 2)) return [];
  const isAboutHalf = Math.abs(left - before / 2) <= 0.5 || left === before / 2 - 1;
  return [{ kind: isAboutHalf ? 'misrounds' : 'not-halved', turn }];
}

function markTurns(
  answers: ExamAnswers,
  working: Working,
  cells: readonly number[] = [],
): StepMark {
  const { turns, hasFalseSum } = readWorstCase(answers, textOf(working, 'worstCase')) ?? {};
  if (turns === undefined) return unread('worstCase', working);
  if (hasFalseSum) return wrong('worstCase', 'other-worst-case');
  if (turns === answers.worstCase) return right('worstCase');
  const follows =
    cells.length > 1 && [cells, cells.filter(Boolean)].some(({ length }) => length === turns);
  return follows ? carried('worstCase') : wrong('worstCase', 'other-worst-case');
}

function markReason(working: Working): StepMark {
  const reason = REASONS.find((one) => one === textOf(working, 'reason'));
  if (!reason) return unread('reason', working);
  return reason === 'full-half' ? right('reason') : wrong('reason', 'other-reason');
}

/** A field may hold the whole row. A last 0, for when nothing is left, does no harm. */
function readCells({ task }: ExamAnswers, working: Working): number[] | undefined {
  const cells = filledIn(working, 'table').flatMap(({ text }) => {
    const tidy = tidied(text) ?? '';
    // Among small numbers, 3,125 is no thousands but 25 halved three times.
    if (IS_NUMBER.test(tidy)) return valueOf(tidy, 2 * task.n);
    return wholeNumbersIn(tidy, task.n) ?? readNumber(tidy)?.value ?? NaN;
  });
  if (cells.some(Number.isNaN)) return undefined;
  return cells.at(-1) === 0 && (cells.at(-2) ?? Infinity) < 2 ? cells.slice(0, -1) : cells;
}
