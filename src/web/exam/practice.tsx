import type { JSX } from 'preact';
import {
  answerExam,
  forEachQuestion,
  ORIGINAL_TASK,
  type ExamTask,
  type QuestionIndex,
} from '../../exam/exam.ts';
import { parseSetSeed } from '../../exam/sets/set-code.ts';
import { isBegun, NOT_BEGUN } from '../../exam/steps/progress.ts';
import { FINAL_STEPS } from '../../exam/steps/scheme.ts';
import { examVersions } from '../../exam/versions.ts';
import { MoreSettings } from '../parts/controls.tsx';
import { words } from '../state/language.ts';
import { setParams } from '../state/route.ts';
import { recall, remember } from '../state/storage.ts';
import { Questions, Story } from './question.tsx';
import { savedWork, type Work } from './saved-work.ts';
import { newSet, taskParams, taskSettings, useSetSeed } from './settings.ts';
import { examPageText } from './words.ts';

export function Practice(): JSX.Element {
  const text = words(examPageText);
  const seed = useSetSeed(text.fields.seed, parseSetSeed);
  const { settings, numbers } = taskSettings(examVersions(seed.value ?? 0, 1)[0]);
  const answers = numbers && !seed.problem ? answerExam(numbers) : undefined;
  const work = answers && forEachQuestion((question) => practiceWork(answers.task, question));
  const clear = (): void => work?.forEach(({ save }) => save(NOT_BEGUN));
  return (
    <>
      <Story />
      <div class="row">
        <button onClick={() => setParams({ ...taskParams({}), ...newSet() })}>
          {text.another}
        </button>
        <button onClick={() => setParams(taskParams(ORIGINAL_TASK))}>{text.original}</button>
        {work?.some(({ progress }) => isBegun(progress)) && (
          <button onClick={clear}>{text.clear}</button>
        )}
      </div>
      <MoreSettings settings={[...settings, seed]} />
      {work && <Questions key={Object.values(answers.task).join()} answers={answers} work={work} />}
    </>
  );
}

/** The final answer has a key of its own, where the first release stored it too. */
function practiceWork(task: ExamTask, question: QuestionIndex): Work {
  const key = `exam.${Object.values(task).join()}.${question + 1}`;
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
