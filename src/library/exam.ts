// `raadlab/exam`: the maths exam task.

export * from './debrief.ts';
export { workedExam, type Step, type WorkedQuestion } from '../exam/documents/worked-exam.ts';
export {
  answerTable,
  wordWorksheets,
  worksheets,
  type Worksheet,
} from '../exam/documents/worksheets.ts';
export { easyNumbers, type EasyNumbers } from '../exam/easy-numbers.ts';
export { easyPicks } from '../exam/easy-picks.ts';
export {
  answerExam,
  type ExamAnswers,
  type ExamTask,
  type Four,
  type QuestionIndex,
} from '../exam/exam.ts';
export type { CommonSlip, HomeworkGroup, Pupil } from '../exam/homework/class.ts';
export { decodeHomework, encodeHomework } from '../exam/homework/code.ts';
export {
  homeworkResult,
  homeworkTask,
  type Homework,
  type HomeworkResult,
} from '../exam/homework/homework.ts';
export { markAnswer, type Mark } from '../exam/marking.ts';
export { freshSetCode, type SetSeed } from '../exam/sets/set-code.ts';
export { markSteps } from '../exam/steps/mark-steps.ts';
export type { Help, QuestionResult, StepResult } from '../exam/steps/progress.ts';
export type {
  Departure,
  PlainSlipKind,
  SeriesSlip,
  Slip,
  SlipKind,
  StepMark,
  StepName,
  StepVerdict,
  TableSlip,
  Working,
} from '../exam/steps/scheme.ts';
export { examVersions } from '../exam/versions.ts';
export { explainStep } from '../exam/words/slips.ts';
export type { NamedFile, NamedText } from '../formats/html.ts';
