import { requireOneOf, requireText } from '../../arguments.ts';
import { QUESTIONS, type ExamAnswers, type QuestionIndex } from '../exam.ts';
import { markCounts } from './counts.ts';
import { markPowers } from './powers.ts';
import { STEPS, type StepMark, type Working } from './scheme.ts';
import { markSeries } from './series.ts';
import { markTable } from './table.ts';

const MARKERS = [markCounts, markSeries, markPowers, markTable] as const;

/** A mark for each step of question 0, 1, 2 or 3. A slip that is carried through costs once. */
export function markSteps(answers: ExamAnswers, question: number, working: Working): StepMark[] {
  const index = requireOneOf<QuestionIndex>('question', question, QUESTIONS);
  // Plain JavaScript may give a single field as it is, without a list around it.
  const fields = STEPS[index].map((step) => [
    step,
    [working[step] ?? []].flat().map((text) => requireText(step, text)),
  ]);
  return MARKERS[index](answers, Object.fromEntries(fields) as Working);
}

export function pointsIn(marks: readonly { readonly points: number }[]): number {
  return marks.reduce((total, { points }) => total + points, 0);
}
