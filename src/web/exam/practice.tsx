import type { JSX } from 'preact';
import {
  answerExam,
  forEachQuestion,
  ORIGINAL_TASK,
  QUESTIONS,
  type ExamTask,
  type Four,
  type QuestionIndex,
} from '../../exam/exam.ts';
import { parseSetSeed } from '../../exam/sets/set-code.ts';
import { isBegun, type Progress } from '../../exam/steps/progress.ts';
import { FINAL_STEPS } from '../../exam/steps/scheme.ts';
import { examVersions } from '../../exam/versions.ts';
import { MoreSettings } from '../parts/controls.tsx';
import { useLeftWork } from '../parts/left-work.tsx';
import { EarlierWork } from '../parts/undo.tsx';
import { words } from '../state/language.ts';
import { shelfOf, type Shelvable } from '../state/shelf.ts';
import { recall, remember } from '../state/storage.ts';
import { Questions, Story } from './question.tsx';
import { progressAsText, progressIn, savedWork, type Work } from './saved-work.ts';
import { newSet, taskParams, taskSettings, useSetSeed } from './settings.ts';
import { examPageText } from './words.ts';

export function Practice(): JSX.Element {
  const text = words(examPageText);
  const seed = useSetSeed(text.fields.seed, parseSetSeed);
  const { settings, numbers } = taskSettings(examVersions(seed.value ?? 0, 1)[0]);
  const answers = numbers && !seed.problem ? answerExam(numbers) : undefined;
  const work = answers && forEachQuestion((question) => practiceWork(answers.task, question));
  const isUnderWay = work?.some(({ progress }) => isBegun(progress)) ?? false;
  const shelf = work && shelfOf(keyOf(answers.task), asLines(work, isUnderWay));
  const { leave, wayBack } = useLeftWork('exam.left', isUnderWay);
  return (
    <>
      <Story />
      <div class="row">
        <button onClick={() => leave({ ...taskParams({}), ...newSet() })}>{text.another}</button>
        <button onClick={() => leave(taskParams(ORIGINAL_TASK))}>{text.original}</button>
        {isUnderWay && <button onClick={() => shelf?.replace('')}>{text.clear}</button>}
      </div>
      {wayBack}
      {shelf && <EarlierWork shelf={shelf} said={text.cleared} describe={describeLines} />}
      <MoreSettings settings={[...settings, seed]} />
      {work && <Questions key={Object.values(answers.task).join()} answers={answers} work={work} />}
    </>
  );
}

const keyOf = (task: ExamTask): string => `exam.${Object.values(task).join()}`;

/** The work on all questions as one text, with a line for each. */
function asLines(work: Four<Work>, isUnderWay: boolean): Shelvable {
  return {
    read: () =>
      isUnderWay ? work.map(({ progress }) => progressAsText(progress)).join('\n') : undefined,
    write: (lines) => QUESTIONS.forEach((at) => work[at].save(progressAt(lines, at))),
  };
}

const progressAt = (lines: string, at: QuestionIndex): Progress =>
  progressIn(lines.split('\n')[at] ?? '', at);

function describeLines(lines: string): string {
  return words(examPageText).begun(QUESTIONS.filter((at) => isBegun(progressAt(lines, at))).length);
}

/** The final answer has a key of its own, where the first release stored it too. */
function practiceWork(task: ExamTask, question: QuestionIndex): Work {
  const key = `${keyOf(task)}.${question + 1}`;
  const final = FINAL_STEPS[question];
  const { progress, save } = savedWork(`${key}.steps`, question);
  return {
    progress: { ...progress, working: { ...progress.working, [final]: [recall(key) ?? ''] } },
    save(next) {
      save(next);
      remember(key, next.working[final]?.[0] ?? '');
    },
  };
}
