import { requireLanguage } from '../../arguments.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { ExamAnswers } from '../exam.ts';
import { examText, type Four } from '../words/exam.ts';

/** One step on the board, which is also one line of the marking scheme. */
export interface Step {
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
export function workedExam(answers: ExamAnswers, language: Language): WorkedQuestion[] {
  const text = examText[requireLanguage(language)];
  const questions = text.questions(answers.task);
  const steps = stepsOf(answers, language);
  const conclusions = text.answers(answers);
  return ([0, 1, 2, 3] as const).map((index) => ({
    title: text.question(index + 1),
    question: questions[index],
    hint: text.hints[index],
    steps: steps[index],
    answer: conclusions[index],
    points: steps[index].reduce((total, step) => total + step.points, 0),
  }));
}

function stepsOf(answers: ExamAnswers, language: Language): Four<Step[]> {
  const text = examText[language].steps;
  const number = (value: number): string => STYLES[language].number(value);
  const step = (says: string, more?: Partial<Step>): Step => ({ points: 1, says, ...more });

  const { easyNumbers, paths, powers, remaining, formulaBound, worstCase } = answers;
  const kinds = ['equal', 'rising', 'falling'] as const;
  const sum = `$${kinds.map((kind) => easyNumbers[kind].length).join(' + ')} = ${answers.easyCount}$`;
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
      ...kinds.map((kind) => step(`${text.kinds[kind]}: ${text.listed(easyNumbers[kind])}`)),
      step(text.total(sum)),
    ],
    [
      step(text.firstGuess(answers)),
      step(text.tryBoth, { points: 2, lines }),
      step(text.noOther(answers)),
    ],
    [
      step(text.between(`$n - 1 = ${size}$`, `$${below} \\le ${size} < ${above}$`)),
      step(text.bound(formulaBound)),
    ],
    [
      step(text.halved),
      step(text.table.intro, { table }),
      step(text.enough(worstCase)),
      step(text.oneMore(formulaBound)),
    ],
  ];
}
