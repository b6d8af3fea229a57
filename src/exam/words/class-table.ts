// A class's homework, as told to the teacher.

import type { Remarks } from '../../formats/codes/entry.ts';
import type { Cell } from '../../formats/csv-out.ts';
import type { Language } from '../../i18n/language.ts';
import { STYLES } from '../../i18n/translated.ts';
import { QUESTIONS, type QuestionIndex } from '../exam.ts';
import { totalOf, type HomeworkGroup, type Pupil } from '../homework/class.ts';
import { MOST_TRIES } from '../homework/code.ts';
import { formatOf, isMadeFor, type HomeworkResult } from '../homework/homework.ts';
import type { Help } from '../steps/progress.ts';
import { pointsFor, TOTAL_POINTS } from '../steps/scheme.ts';
import { classText } from './class.ts';
import { GRID_STEPS, stepOf } from './step-grid.ts';

const SHOWN_HELP = ['hint', 'answer'] as const;

/** The table to show: headings, a row for each pupil, and one for the class. */
export function classRows({ pupils }: HomeworkGroup, language: Language): string[][] {
  const { columns, short } = classText[language];
  const headings = [
    columns.name,
    ...QUESTIONS.map((question) => `${short(question + 1)} /${pointsFor(question)}`),
    `${columns.total} /${TOTAL_POINTS}`,
    columns.tries,
    columns.hintAt,
    columns.answerAt,
  ];
  const rows = pupils.map((pupil) => pupilRow(pupil, language));
  return [headings, ...rows, ...(pupils.length > 1 ? [meanRow(pupils, language)] : [])];
}

function pupilRow({ name, code, result }: Pupil, language: Language): string[] {
  const { questions } = result;
  const helped = (help: Help): string =>
    QUESTIONS.filter((at) => questions[at].help === help)
      .map((at) => classText[language].short(at + 1))
      .join(', ');
  return [
    name ?? code,
    ...questions.map(({ points, tries }) => (tries === 0 ? '–' : String(points))),
    String(totalOf(result)),
    questions
      .map(({ tries }) => (tries === MOST_TRIES[formatOf(questions)] ? `${tries}+` : tries))
      .join(' · '),
    ...SHOWN_HELP.map((help) => helped(help) || '–'),
  ];
}

function meanRow(pupils: readonly Pupil[], language: Language): string[] {
  const text = classText[language];
  const results = pupils.map(({ result }) => result);
  const mean = (figureOf: (result: HomeworkResult) => number): string =>
    STYLES[language].fixed(
      results.reduce((sum, one) => sum + figureOf(one), 0) / results.length,
      1,
    );
  const helped = (help: Help): number =>
    results.filter(({ questions }) => questions.some((one) => one.help === help)).length;
  return [
    text.mean,
    ...QUESTIONS.map((at) => mean(({ questions }) => questions[at].points)),
    mean(totalOf),
    QUESTIONS.map((at) => mean(({ questions }) => questions[at].tries)).join(' · '),
    ...SHOWN_HELP.map((help) => text.pupils(helped(help))),
  ];
}

/** Each slip that was made, the commonest first, and who made it. */
export function describeSlips(
  { slips }: HomeworkGroup,
  language: Language,
): { slip: string; names: string }[] {
  const text = classText[language];
  return slips.map(({ question, slip, pupils, names }) => ({
    slip: text.common(question + 1, text.slips[slip], pupils),
    names: STYLES[language].all(names),
  }));
}

export function describeCopies(
  { pupils, sharedCodes }: HomeworkGroup,
  language: Language,
): string[] {
  const text = classText[language];
  return sharedCodes.map(({ code, names }) => {
    const result = pupils.find((pupil) => pupil.code === code)?.result;
    const maker = result && names.find((name) => isMadeFor(result, name));
    return [text.shared(code, names), ...(maker ? [text.madeFor(maker)] : [])].join(' ');
  });
}

/** Every pupil, for a spreadsheet. */
export function homeworkRows(
  groups: readonly HomeworkGroup[],
  { remarkOn, damaged }: Remarks,
  language: Language,
): Cell[][] {
  const { columns, short, slips, yes, no, alsoUnder } = classText[language];
  const kinds = ['points', 'tries', 'hint', 'answer', 'slip'] as const;
  const perQuestion = (
    cellsOf: (question: QuestionIndex) => Record<(typeof kinds)[number], Cell>,
  ): Cell[] => kinds.flatMap((kind) => QUESTIONS.map((question) => cellsOf(question)[kind]));
  const figuresOf = ({ result }: Pupil): Cell[] =>
    perQuestion((question) => {
      const { points, tries, help, slip } = result.questions[question];
      const [hint, answer] = [help === 'none' ? no : yes, help === 'answer' ? yes : no];
      return { points, tries, hint, answer, slip: slip && slips[slip] };
    });
  const headings = kinds.flatMap((kind) =>
    QUESTIONS.map((at) => `${short(at + 1)} ${columns[kind]}`),
  );
  // Programs read the columns before these by their place, so the steps come last.
  const stepHeadings = [columns.points, columns.stepSlip].flatMap((figure) =>
    GRID_STEPS.map(({ label }) => `${label} ${figure}`),
  );
  const stepsOf = ({ result }: Pupil): Cell[] => {
    const steps = GRID_STEPS.map((place) => stepOf(result, place));
    return [
      ...steps.map((one) => one?.points ?? null),
      ...steps.map((one) => (one?.slip ? slips[one.slip] : null)),
    ];
  };
  return [
    [
      columns.homework,
      columns.name,
      columns.total,
      ...headings,
      columns.code,
      columns.remark,
      ...stepHeadings,
    ],
    ...groups.flatMap(({ mark, pupils, sharedCodes }) => {
      const shared = new Set(sharedCodes.map(({ code }) => code));
      return pupils.map((pupil) => {
        const { name, code, result } = pupil;
        const remarks = [remarkOn(name, code), shared.has(code) && alsoUnder].filter(Boolean);
        return [
          mark,
          name,
          totalOf(result),
          ...figuresOf(pupil),
          code,
          remarks.join(', '),
          ...stepsOf(pupil),
        ];
      });
    }),
    ...damaged.map(({ name, code, remark }) => [
      ...[null, name, null],
      ...headings.map(() => null),
      code,
      remark,
      ...stepHeadings.map(() => null),
    ]),
  ];
}
