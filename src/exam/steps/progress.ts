// One pupil at work on one question: a value, and functions that give the next one.

import type { ExamAnswers, QuestionIndex } from '../exam.ts';
import { markSteps, pointsIn } from './mark-steps.ts';
import { pointsFor, STEPS, type SlipKind, type StepName, type Working } from './scheme.ts';
import { filledIn } from './step-marks.ts';

/** In the order in which a pupil can get them. */
export const HELP = ['none', 'hint', 'answer'] as const;
export type Help = (typeof HELP)[number];

/** What a teacher gets to see of one question. */
export interface QuestionResult {
  readonly points: number;
  readonly tries: number;
  readonly help: Help;
  /** The first that the pupil made. */
  readonly slip: SlipKind | null;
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
  return marks.some(({ verdict }) => verdict === 'empty' || verdict === 'unreadable');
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
    ({ step, verdict }) => ['wrong', 'partly'].includes(verdict) && !isChecked(progress, step),
  );
  return {
    working,
    checked: working,
    result: {
      ...result,
      points: pointsIn(marks),
      tries: Math.max(1, result.tries + Number(isRetry)),
      slip: result.slip ?? marks.flatMap(({ slips }) => slips)[0]?.kind ?? null,
    },
  };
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
