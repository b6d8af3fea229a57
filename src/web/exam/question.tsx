import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { typeset, typesetStep } from '../../exam/documents/typeset.ts';
import { workedExam, type WorkedQuestion } from '../../exam/documents/worked-exam.ts';
import { QUESTIONS, type ExamAnswers, type Four, type QuestionIndex } from '../../exam/exam.ts';
import { markSteps, pointsIn } from '../../exam/steps/mark-steps.ts';
import {
  afterCheck,
  afterHelp,
  isAllChecked,
  isBlank,
  isChecked,
  isSettled,
} from '../../exam/steps/progress.ts';
import { examText } from '../../exam/words/exam.ts';
import { stepsText } from '../../exam/words/steps.ts';
import { worksheetText } from '../../exam/words/worksheet.ts';
import type { Html } from '../../formats/html.ts';
import { InView } from '../parts/in-view.tsx';
import { language, words } from '../state/language.ts';
import type { Work } from './saved-work.ts';
import { StepFields } from './step-fields.tsx';
import { examPageText } from './words.ts';

export function Story(): JSX.Element {
  return (
    <>
      <p>{words(worksheetText).story}</p>
      <p>{words(examText).strategy}</p>
    </>
  );
}

interface Shared {
  readonly answers: ExamAnswers;
  readonly isHomework?: boolean;
}

export function Questions({ work, ...shared }: Shared & { work: Four<Work> }): JSX.Element {
  const worked = workedExam(shared.answers, language.value);
  return (
    <>
      {QUESTIONS.map((at) => (
        <Question key={at} {...shared} {...work[at]} question={at} worked={worked[at]} />
      ))}
    </>
  );
}

/** `Html` has escaped all its text. */
const inner = ({ markup }: Html): { dangerouslySetInnerHTML: { __html: string } } => ({
  dangerouslySetInnerHTML: { __html: markup },
});

type Props = Shared & Work & { question: QuestionIndex; worked: WorkedQuestion };

function Question({ answers, isHomework, progress, save, question, worked }: Props): JSX.Element {
  const [page, text] = [words(examPageText), words(stepsText)];
  const { working, checked, result } = progress;
  const marks = markSteps(answers, question, checked);
  const isDone = isSettled(question, result);
  const [isUnfolded, setUnfolded] = useState(false);
  const showsSteps = isDone && isUnfolded;
  const [wasEmpty, setEmpty] = useState(false);
  const [checks, setChecks] = useState(0);
  const [helps, setHelps] = useState(0);
  const isEmpty = marks.every(({ verdict }) => verdict === 'empty');

  const submit = (event: Event): void => {
    event.preventDefault();
    save(afterCheck(answers, question, progress));
    setEmpty(isBlank(working));
    setChecks(checks + 1);
  };
  const isHintNext = result.help === 'none' && !isDone;
  const help = (): void => {
    save(afterHelp(answers, question, progress));
    setUnfolded(!isHintNext && !showsSteps);
    setHelps(helps + 1);
  };
  const score = text.score(isHomework ? result.points : pointsIn(marks), worked.points);
  return (
    <form class="card" aria-label={worked.title} onSubmit={submit}>
      <h2>{worked.title}</h2>
      <p {...inner(typeset(worked.question))} />
      {marks.map((mark) => (
        <StepFields
          key={mark.step}
          task={answers.task}
          mark={mark}
          checks={checks}
          // A mark belongs to the text that was checked, also when another tab changes the answer.
          isCurrent={isChecked(progress, mark.step)}
          typed={working[mark.step] ?? []}
          onTyped={(typed) => save({ ...progress, working: { ...working, [mark.step]: typed } })}
        />
      ))}
      <div class="row">
        <button class="primary">{page.check}</button>
        <button type="button" aria-expanded={showsSteps} onClick={help}>
          {isHintNext ? page.hint : page.steps}
        </button>
        <InView of={checks} when={checks > 0}>
          <strong role="status">
            {isAllChecked(question, progress) && (isEmpty ? wasEmpty && page.empty : score)}
          </strong>
        </InView>
      </div>
      <InView of={helps} when={helps > 0}>
        <div class="stack live" aria-live="polite">
          {result.help !== 'none' && !showsSteps && (
            <p {...inner(typeset(`${page.hint}: ${worked.hint}`))} />
          )}
          {isHomework && result.help === 'hint' && !isDone && (
            <p class="quiet">{page.pupil.ifSeen}</p>
          )}
          {isHomework && result.help === 'answer' && (
            <p class="quiet">{text.stands(result.points)}</p>
          )}
          {showsSteps && <Solution worked={worked} />}
        </div>
      </InView>
    </form>
  );
}

function Solution({ worked }: { worked: WorkedQuestion }): JSX.Element {
  return (
    <>
      <ol class="steps">
        {worked.steps.map((step) => (
          <li {...inner(typesetStep(step))} />
        ))}
      </ol>
      <p class="notice" {...inner(typeset(`${words(examText).answer}: ${worked.answer}`))} />
    </>
  );
}
