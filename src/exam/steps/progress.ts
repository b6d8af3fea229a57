// One pupil at work on one question: a value, and functions that give the next one.

import type { ExamAnswers, QuestionIndex } from '../exam.ts';
import { markSteps, pointsIn } from './mark-steps.ts';
import {
  pointsFor,
  STEPS,
  type SlipKind,
  type StepMark,
  type StepName,
  type Working,
} from './scheme.ts';
import { filledIn, right } from './step-marks.ts';

/** In the order in which a pupil can get them. */
export const HELP = ['none', 'hint', 'answer'] as const;
export type Help = (typeof HELP)[number];

/** How one step ended. No points and no slip means that it was left open. */
export interface StepResult {
  readonly step: StepName;
  readonly points: number;
  /** The first that cost a point. */
  readonly slip: SlipKind | null;
}

/** What a teacher gets to see of one question. */
export interface QuestionResult {
  readonly points: number;
  readonly tries: number;
  readonly help: Help;
  /** The first that the pupil made. In a code of format 2, the first that they did not mend. */
  readonly slip: SlipKind | null;
  /** What the points are made of. A code of format 1 does not hold this. */
  readonly steps?: readonly StepResult[];
}

export interface Progress {
  readonly working: Working;
  /** The working as it was at the last check. */
  readonly checked: Working;
  readonly result: QuestionResult;
}

export const NOT_BEGUN: Progress = {
  working: {},
  checked: {},
  result: { points: 0, tries: 0, help: 'none', slip: null },
};

/** After full marks or a look at the answer, nothing that the pupil does changes the result. */
export function isSettled(question: QuestionIndex, { points, help }: QuestionResult): boolean {
  return help === 'answer' || points === pointsFor(question);
}

export function isChecked({ working, checked }: Progress, step: StepName): boolean {
  return JSON.stringify(filledIn(working, step)) === JSON.stringify(filledIn(checked, step));
}

export function isAllChecked(question: QuestionIndex, progress: Progress): boolean {
  return STEPS[question].every((step) => isChecked(progress, step));
}

export function isBlank(working: Working): boolean {
  return Object.values(working).flat().join('').trim() === '';
}

export function isBegun({ working, result }: Progress): boolean {
  return result.help !== 'none' || !isBlank(working);
}

/** Whether points are still to be had for a step that is empty or could not be read. */
export function hasOpenSteps(
  answers: ExamAnswers,
  question: QuestionIndex,
  { checked, result }: Progress,
): boolean {
  const marks = isSettled(question, result) ? [] : markSteps(answers, question, checked);
  return marks.some(
    ({ verdict, unreadable }) =>
      verdict === 'empty' || verdict === 'unreadable' || (unreadable && verdict !== 'right'),
  );
}

export function afterCheck(
  answers: ExamAnswers,
  question: QuestionIndex,
  progress: Progress,
): Progress {
  const { working, checked, result } = progress;
  if (isAllChecked(question, progress) || isSettled(question, result))
    return { ...progress, checked: working };
  const marks = markSteps(answers, question, working);
  // Going on to the next step, or retyping what could not be read, is the same try.
  const isRetry = markSteps(answers, question, checked).some(
    ({ step, slips }) => slips.length > 0 && !isChecked(progress, step),
  );
  return {
    working,
    checked: working,
    result: {
      ...result,
      points: pointsIn(marks),
      tries: Math.max(1, result.tries + Number(isRetry)),
      slip: result.slip ?? marks.flatMap(({ slips }) => slips)[0]?.kind ?? null,
      steps: marks.map(stepResultOf),
    },
  };
}

/**
 * The result, with its steps. Work that is not begun has none yet, and neither has work that an
 * earlier release saved, so that is marked again. Points that are settled stay as they are: where
 * the working no longer gives them, the steps remain unknown.
 */
export function resultOf(
  answers: ExamAnswers,
  question: QuestionIndex,
  { checked, result }: Progress,
): QuestionResult {
  if (result.steps) return result;
  const marks =
    result.points === pointsFor(question)
      ? STEPS[question].map(right)
      : markSteps(answers, question, result.tries > 0 ? checked : {});
  const points = pointsIn(marks);
  if (points !== result.points && isSettled(question, result)) return result;
  return { ...result, points, steps: marks.map(stepResultOf) };
}

function stepResultOf({ step, verdict, points, slips }: StepMark): StepResult {
  // A series that could not be read is one that the teacher does not get to see.
  const slip = slips[0]?.kind ?? (verdict === 'partly' ? 'series-missing' : null);
  return { step, points, slip };
}

/** The hint first, and then the answer. What was typed before the answer shows still counts. */
export function afterHelp(
  answers: ExamAnswers,
  question: QuestionIndex,
  progress: Progress,
): Progress {
  const isForAnswer = progress.result.help !== 'none';
  const now = isForAnswer ? afterCheck(answers, question, progress) : progress;
  if (isSettled(question, now.result)) return now;
  return { ...now, result: { ...now.result, help: isForAnswer ? 'answer' : 'hint' } };
}
