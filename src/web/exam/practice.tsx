import type { JSX } from 'preact';
import { typeset, typesetStep } from '../../exam/documents/typeset.ts';
import { workedExam, type WorkedQuestion } from '../../exam/documents/worked-exam.ts';
import { answerExam, ORIGINAL_TASK, type ExamAnswers } from '../../exam/exam.ts';
import { markAnswer } from '../../exam/marking.ts';
import { examVersions } from '../../exam/versions.ts';
import { examText } from '../../exam/words/exam.ts';
import { worksheetText } from '../../exam/words/worksheet.ts';
import type { Html } from '../../formats/html.ts';
import { LIMITS } from '../../limits.ts';
import { MoreSettings, TextField } from '../parts/controls.tsx';
import { useKept } from '../state/kept.ts';
import { language, words } from '../state/language.ts';
import { setParams } from '../state/route.ts';
import { newSeed, useSeed, wholeSetting } from '../state/settings.ts';
import { recall, remember, useStored } from '../state/storage.ts';
import { examPageText } from './words.ts';

export function Practice(): JSX.Element {
  const text = words(examPageText);
  const seed = useSeed();
  const [variant = ORIGINAL_TASK] = examVersions(seed.value ?? 0, 1);
  const digits = wholeSetting('digits', text.fields.digits, variant.digits, LIMITS.digits);
  const high = wholeSetting('high', text.fields.high, variant.high, LIMITS.examHigh);
  const secret = wholeSetting('secret', text.fields.secret, variant.secret, {
    min: 1,
    max: high.value ?? LIMITS.examHigh.max,
  });
  const n = wholeSetting('n', text.fields.n, variant.n, LIMITS.examN);
  const settings = [digits, high, secret, n, seed];
  const answers = settings.some(({ problem }) => problem)
    ? undefined
    : answerExam({ digits: digits.value, high: high.value, secret: secret.value, n: n.value });

  const choose = (valueOf: (fixed: number) => string | null): void =>
    setParams(
      Object.fromEntries(
        Object.entries(ORIGINAL_TASK).map(([name, fixed]: [string, number]) => [
          name,
          valueOf(fixed),
        ]),
      ),
    );
  const another = (): void => {
    choose(() => null);
    newSeed();
  };
  const questions = answers
    ? workedExam(answers, language.value).map((worked, index) => ({
        id: `exam.${Object.values(answers.task).join()}.${index + 1}`,
        worked,
        index,
        answers,
      }))
    : [];
  // A new round also takes away the marks and hints that the last pupil saw.
  const [round, setRound] = useKept('exam.round', 0);
  const clear = (): void => {
    for (const { id } of questions) remember(id, '');
    setRound(round + 1);
  };

  return (
    <>
      <p>{words(worksheetText).story}</p>
      <p>{words(examText).strategy}</p>
      <div class="row">
        <button onClick={another}>{text.another}</button>
        <button onClick={() => choose(String)}>{text.original}</button>
        {questions.some(({ id }) => recall(id)) && <button onClick={clear}>{text.clear}</button>}
      </div>
      <MoreSettings settings={settings} />
      {questions.map((question) => (
        <Question key={`${question.id}.${round}`} round={round} {...question} />
      ))}
    </>
  );
}

/** `Html` has escaped all its text. */
const inner = ({ markup }: Html): { dangerouslySetInnerHTML: { __html: string } } => ({
  dangerouslySetInnerHTML: { __html: markup },
});

function Question({
  id,
  round,
  worked,
  index,
  answers,
}: {
  id: string;
  round: number;
  worked: WorkedQuestion;
  index: number;
  answers: ExamAnswers;
}): JSX.Element {
  const text = words(examPageText);
  const [typed, setTyped] = useStored(id);
  const [checked, setChecked] = useKept<string | null>(`${id}.${round}.checked`, null);
  const [help, setHelp] = useKept<'none' | 'hint' | 'steps'>(`${id}.${round}.help`, 'none');
  // A mark belongs to the text that was checked, also when another tab changes the answer.
  const mark = checked === typed ? markAnswer(answers, index, typed) : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    setChecked(typed);
  };
  const next = help === 'none' && mark !== 'right' ? 'hint' : 'steps';
  return (
    <section class="card" aria-label={worked.title}>
      <h2>{worked.title}</h2>
      <p {...inner(typeset(worked.question))} />
      <form class="row bottom" onSubmit={submit}>
        <TextField label={text.answer} text={typed} onText={setTyped} />
        <button class="primary">{text.check}</button>
        <button
          type="button"
          aria-expanded={help === 'steps'}
          onClick={() => setHelp(help === 'steps' ? 'hint' : next)}
        >
          {text[next]}
        </button>
      </form>
      <div class="stack live" aria-live="polite">
        {mark && <p class={mark === 'right' ? 'notice' : 'problem'}>{text.marks[mark]}</p>}
        {help === 'hint' && <p class="quiet" {...inner(typeset(worked.hint))} />}
        {help === 'steps' && (
          <ol class="steps">
            {worked.steps.map((step) => (
              <li {...inner(typesetStep(step))} />
            ))}
          </ol>
        )}
        {help === 'steps' && (
          <p class="notice" {...inner(typeset(`${words(examText).answer}: ${worked.answer}`))} />
        )}
      </div>
    </section>
  );
}
