// `raadlab/exam`: the maths exam task.

export { easyPicks } from '../exam/easy-picks.ts';
export { easyNumbers, type EasyNumbers } from '../exam/easy-numbers.ts';
export { answerExam, type ExamAnswers, type ExamTask } from '../exam/exam.ts';
export { markAnswer, type Mark } from '../exam/marking.ts';
export { examVersions } from '../exam/versions.ts';
export type { NamedText } from '../formats/html.ts';
export { workedExam, type Step, type WorkedQuestion } from '../exam/documents/worked-exam.ts';
export { worksheets, type Worksheet } from '../exam/documents/worksheets.ts';
