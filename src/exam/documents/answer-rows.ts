import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import type { ExamAnswers, ExamTask } from '../exam.ts';
import type { Version } from '../sets/printed-set.ts';
import { KINDS } from '../steps/counts.ts';
import { examText } from '../words/exam.ts';
import { worksheetText } from '../words/worksheet.ts';

/** Answers stand out from the numbers that they go with. */
export interface AnswerCell {
  readonly text: string;
  readonly isAnswer: boolean;
}

interface Column {
  readonly heading: string;
  readonly isAnswer: boolean;
  readonly textOf: (version: Version) => string;
}

/** Headings, and a row for each version. Own numbers are the same in all, and get no column. */
export function answerRows(
  versions: readonly Version[],
  own: Partial<ExamTask>,
  language: Language,
): AnswerCell[][] {
  const headings = worksheetText[language].overview.columns;
  const { number, either } = STYLES[language];
  const given = (name: keyof ExamTask): Column[] =>
    own[name] === undefined
      ? [
          {
            heading: headings[name],
            isAnswer: false,
            textOf: ({ answers }) => number(answers.task[name]),
          },
        ]
      : [];
  const answer = (question: number, textOf: (answers: ExamAnswers) => string): Column => ({
    heading: examText[language].question(question).toLowerCase(),
    isAnswer: true,
    textOf: ({ answers }) => textOf(answers),
  });
  const columns: Column[] = [
    { heading: headings.version, isAnswer: true, textOf: (version) => String(version.number) },
    { heading: headings.mark, isAnswer: false, textOf: ({ mark }) => mark },
    ...given('digits'),
    answer(
      1,
      (a) => `${KINDS.map((kind) => a.easyNumbers[kind].length).join(' + ')} = ${a.easyCount}`,
    ),
    ...given('high'),
    ...given('secret'),
    answer(2, ({ turnCounts }) => either(turnCounts)),
    ...given('n'),
    answer(3, ({ formulaBound }) => `m = ${formulaBound}`),
    answer(4, ({ worstCase }) => String(worstCase)),
  ];
  return [
    columns.map(({ heading }) => ({ text: heading, isAnswer: false })),
    ...versions.map((version) =>
      columns.map(({ textOf, isAnswer }) => ({ text: textOf(version), isAnswer })),
    ),
  ];
}
