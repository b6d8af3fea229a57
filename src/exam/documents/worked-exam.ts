import { requireLanguage } from '../../arguments.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import { forEachQuestion, type ExamAnswers, type Four } from '../exam.ts';
import { KINDS } from '../steps/counts.ts';
import { POINTS, pointsFor, type StepName } from '../steps/scheme.ts';
import { examText } from '../words/exam.ts';

/** One step on the board, which is also one line of the marking scheme. */
export interface Step {
  /** What `markSteps` calls it. */
  readonly name: StepName;
  readonly points: number;
  readonly says: string;
  readonly lines?: readonly string[];
  /** Rows that each begin with their heading. */
  readonly table?: readonly (readonly string[])[];
}

/** Maths in these texts stands between dollar signs, in TeX. */
export interface WorkedQuestion {
  readonly title: string;
  readonly question: string;
  readonly hint: string;
  readonly steps: readonly Step[];
  readonly answer: string;
  readonly points: number;
}

/** The four questions in words, each with the steps that a teacher would write on the board. */
export function workedExam(answers: ExamAnswers, language: Language): [...Four<WorkedQuestion>] {
  const text = examText[requireLanguage(language)];
  const questions = text.questions(answers.task);
  const steps = stepsOf(answers, language);
  const conclusions = text.answers(answers);
  return forEachQuestion((index) => ({
    title: text.question(index + 1),
    question: questions[index],
    hint: text.hints[index],
    steps: steps[index],
    answer: conclusions[index],
    points: pointsFor(index),
  }));
}

function stepsOf(answers: ExamAnswers, language: Language): Four<Step[]> {
  const text = examText[language].steps;
  const number = (value: number): string => STYLES[language].number(value);
  const step = (name: StepName, says: string, more?: Partial<Step>): Step => ({
    name,
    points: POINTS[name],
    says,
    ...more,
  });

  const { easyNumbers, paths, powers, remaining, formulaBound, worstCase } = answers;
  const sum = `$${KINDS.map((kind) => easyNumbers[kind].length).join(' + ')} = ${answers.easyCount}$`;
  const lines = paths.map((path) => `${text.turns(path.length)}: ${path.map(number).join(' → ')}`);
  const size = number(answers.task.n - 1);
  const below = `2^{${formulaBound - 2}} = ${number(powers.below)}`;
  const above = `${number(powers.above)} = 2^{${formulaBound - 1}}`;
  const table = [
    [text.table.turn, ...remaining.map((_, index) => number(index + 1))],
    [text.table.left, ...remaining.map(number)],
  ];
  return [
    [
      ...KINDS.map((kind) => step(kind, `${text.kinds[kind]}: ${text.listed(easyNumbers[kind])}`)),
      step('total', text.total(sum)),
    ],
    [
      step('series', `${text.firstGuess(answers)} ${text.tryBoth}`, { lines }),
      step('turnCounts', text.noOther(answers)),
    ],
    [
      step('powers', text.between(`$n - 1 = ${size}$`, `$${below} \\le ${size} < ${above}$`)),
      step('bound', text.bound(formulaBound)),
    ],
    [
      step('table', text.halved, { table }),
      step('worstCase', text.enough(worstCase)),
      step('reason', text.oneMore(formulaBound)),
    ],
  ];
}
