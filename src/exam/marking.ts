import { requireOneOf, requireText } from '../arguments.ts';
import { QUESTIONS, type ExamAnswers, type Four, type QuestionIndex } from './exam.ts';
import { boundOf, easyCountOf, readTurnCounts, readWorstCase } from './reading/final-answers.ts';
import { hedges, readNumber, type Quantity } from './reading/one-number.ts';
import { areEqual } from './reading/typed.ts';
import { departuresOf } from './steps/departures.ts';

export type Mark = 'right' | 'partly' | 'wrong' | 'unreadable';

const MARKERS: Four<(answers: ExamAnswers, typed: string) => Mark> = [
  (answers, typed) => markNumber(typed, easyCountOf(answers), answers.easyCount),
  markTurnCounts,
  (answers, typed) => markNumber(typed, boundOf(answers), answers.formulaBound),
  markWorstCase,
];

/**
 * Marks the final answer to question 0, 1, 2 or 3 as people type it: "2, 3 of 4", "m = 6",
 * "5 turns". What cannot be read for certain is `unreadable`.
 */
export function markAnswer(answers: ExamAnswers, question: number, typed: string): Mark {
  const index = requireOneOf<QuestionIndex>('question', question, QUESTIONS);
  return MARKERS[index](answers, requireText('typed', typed));
}

function markNumber(typed: string, quantity: Quantity, expected: number): Mark {
  const claim = readNumber(typed, quantity);
  if (!claim) return hedges(typed, quantity) ? 'wrong' : 'unreadable';
  if (claim.value !== expected) return 'wrong';
  return claim.isWorkedOut && !claim.hasFalseSum ? 'right' : 'partly';
}

function markTurnCounts(answers: ExamAnswers, typed: string): Mark {
  const read = readTurnCounts(answers, typed);
  if (!read) return 'unreadable';
  if (!read.counts.every((turns) => answers.turnCounts.includes(turns))) return 'wrong';
  const isSound = read.series.every((guesses) => departuresOf(answers.task, guesses).length === 0);
  return isSound && areEqual(read.counts, answers.turnCounts) ? 'right' : 'partly';
}

function markWorstCase(answers: ExamAnswers, typed: string): Mark {
  const read = readWorstCase(answers, typed);
  if (!read) return 'unreadable';
  const isSound = !read.hasFalseSum && (!read.table || areEqual(read.table, answers.remaining));
  if (read.turns === undefined) return isSound ? 'partly' : 'unreadable';
  if (read.turns !== answers.worstCase) return 'wrong';
  return isSound ? 'right' : 'partly';
}
