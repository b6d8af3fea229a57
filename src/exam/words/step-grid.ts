// Pupils by steps: who missed what.

import type { Language } from '../../i18n/language.ts';
import { QUESTIONS, type QuestionIndex } from '../exam.ts';
import type { HomeworkGroup } from '../homework/class.ts';
import { formatOf, type HomeworkResult } from '../homework/homework.ts';
import type { StepResult } from '../steps/progress.ts';
import { POINTS, pointsFor, STEPS, type StepName } from '../steps/scheme.ts';
import { classText } from './class.ts';
import { stepsText } from './steps.ts';

interface Place {
  readonly question: QuestionIndex;
  readonly step: StepName;
  /** As in "1a". */
  readonly label: string;
}

export const GRID_STEPS: readonly Place[] = QUESTIONS.flatMap((question) =>
  STEPS[question].map((step, at) => ({
    question,
    step,
    label: `${question + 1}${'abcd'.charAt(at)}`,
  })),
);

export interface GridCell {
  readonly text: string;
  readonly isMissed: boolean;
  /** In words, where the step has one. */
  readonly slip?: string;
}

export interface Grid {
  readonly rows: readonly { readonly name: string; readonly cells: readonly GridCell[] }[];
  /** For each step, how many pupils missed it; a question mark where no code tells. */
  readonly missed: readonly string[];
  /** What the labels and the signs stand for. */
  readonly legend: readonly string[];
}

/** Without its steps, a question still tells them where it earned everything or was not begun. */
export function stepOf(
  { questions }: HomeworkResult,
  { question, step }: Place,
): StepResult | undefined {
  const { steps, points, tries } = questions[question];
  if (steps) return steps.find((one) => one.step === step);
  if (points === pointsFor(question)) return { step, points: POINTS[step], slip: null };
  return tries === 0 ? { step, points: 0, slip: null } : undefined;
}

export function gridOf({ pupils }: HomeworkGroup, language: Language): Grid {
  const text = classText[language];
  const rows = pupils.map(({ name, code, result }) => ({
    name: name ?? code,
    cells: GRID_STEPS.map((place) => cellOf(stepOf(result, place), language)),
  }));
  const labels = GRID_STEPS.map(({ label, step }) => {
    const worth = POINTS[step] > 1 ? ` (${stepsText[language].worth(POINTS[step])})` : '';
    return `${label}: ${text.steps[step]}${worth}`;
  });
  const hasFirstFormat = pupils.some(({ result }) => formatOf(result.questions) === 1);
  return {
    rows,
    missed: GRID_STEPS.map((place, at) =>
      pupils.some(({ result }) => stepOf(result, place))
        ? String(rows.filter(({ cells }) => cells[at]?.isMissed).length)
        : '?',
    ),
    legend: [
      `${labels.join('; ')}.`,
      text.gridLegend,
      ...(hasFirstFormat ? [text.firstFormat] : []),
    ],
  };
}

function cellOf(result: StepResult | undefined, language: Language): GridCell {
  if (!result) return { text: '?', isMissed: false };
  const { step, points, slip } = result;
  if (slip) return { text: String(points), isMissed: true, slip: classText[language].slips[slip] };
  return points === POINTS[step] ? { text: '✓', isMissed: false } : { text: '–', isMissed: true };
}
