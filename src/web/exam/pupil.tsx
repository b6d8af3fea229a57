// Homework, as a pupil sees it. The name stays out of the address.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../errors/error.ts';
import { answerExam, forEachQuestion, QUESTIONS } from '../../exam/exam.ts';
import { encodeHomework } from '../../exam/homework/code.ts';
import {
  homeworkId,
  homeworkMark,
  homeworkParams,
  homeworkResult,
  homeworkTask,
  pupilKey,
  type Homework,
} from '../../exam/homework/homework.ts';
import { parseSetCode } from '../../exam/sets/set-code.ts';
import { pointsIn } from '../../exam/steps/mark-steps.ts';
import { afterCheck, hasOpenSteps, isAllChecked, resultOf } from '../../exam/steps/progress.ts';
import { TOTAL_POINTS } from '../../exam/steps/scheme.ts';
import { homeworkText } from '../../exam/words/homework.ts';
import { stepsText } from '../../exam/words/steps.ts';
import { isHandedOut } from '../one-file/files.ts';
import { Complaint, CopyButton, TextField } from '../parts/controls.tsx';
import { InView } from '../parts/in-view.tsx';
import { EarlierWork } from '../parts/undo.tsx';
import { words } from '../state/language.ts';
import { hrefOf } from '../state/route.ts';
import { attempt, setting } from '../state/settings.ts';
import { shelfOf } from '../state/shelf.ts';
import { useStored } from '../state/storage.ts';
import { Questions, Story } from './question.tsx';
import { received } from './remembered.ts';
import { savedWork } from './saved-work.ts';
import { newSet, taskSettings } from './settings.ts';
import { examPageText } from './words.ts';

export function Pupil(): JSX.Element {
  const text = words(examPageText);
  const code = setting('seed', text.fields.setCode, '', parseSetCode);
  const { settings, numbers: own } = taskSettings();
  const toHandOut = useMemo(() => ({ view: 'homework', ...newSet() }), []);
  return (
    <>
      {!code.problem && own ? (
        <Handed homework={{ setCode: code.value, own }} />
      ) : (
        <>
          <p>{text.pupil.badLink}</p>
          <Complaint problem={[code, ...settings].find(({ problem }) => problem)?.problem} />
        </>
      )}
      {!isHandedOut && (
        <p class="row">
          <a href={hrefOf('exam')}>{text.pupil.toPractice}</a>
          <a href={hrefOf('exam', toHandOut)}>{text.pupil.toHandOut}</a>
        </p>
      )}
    </>
  );
}

/** On the other tabs, for a pupil who has had a look around. */
export function WayBack(): JSX.Element | undefined {
  const [homework] = received.all;
  return (
    homework && (
      <p class="notice">
        <a href={hrefOf('exam', homeworkParams(homework))}>
          {words(examPageText).pupil.back(homeworkMark(homework))}
        </a>
      </p>
    )
  );
}

function Handed({ homework }: { homework: Homework }): JSX.Element {
  const text = words(examPageText).pupil;
  const key = `homework.${homeworkId(homework)}`;
  const [name, setName] = useStored(key);
  // Work is stored under a name, so whoever forgets how they wrote theirs would lose it.
  const shelf = shelfOf(key, { read: () => name || undefined, write: setName });
  const title = words(homeworkText).title(homeworkMark(homework));
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  useLayoutEffect(() => received.add(homework), [key]);
  if (attempt(() => pupilKey(name)).problem)
    return (
      <>
        <NameForm title={title} onName={setName} />
        <EarlierWork shelf={shelf} said={text.isKept} describe={String} />
      </>
    );
  return (
    <>
      <div class="row">
        <h2>{text.versionOf(title, name)}</h2>
        <button onClick={() => shelf.replace('')}>{text.someoneElse}</button>
      </div>
      <Story />
      <OwnVersion key={`${homeworkId(homework)}.${name}`} homework={homework} name={name} />
    </>
  );
}

function NameForm(props: { title: string; onName: (name: string) => void }): JSX.Element {
  const text = words(homeworkText);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const tried = attempt(() => pupilKey(typed));
    if (tried.problem) setProblem(tried.problem);
    else props.onName(typed.trim());
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>{props.title}</h2>
      <p>{text.whatIsSent}</p>
      <TextField label={text.yourName} text={typed} onText={setTyped} problem={problem} />
      <div>
        <button class="primary">{words(examPageText).pupil.start}</button>
      </div>
    </form>
  );
}

function OwnVersion({ homework, name }: { homework: Homework; name: string }): JSX.Element {
  const text = words(examPageText).pupil;
  const key = `homework.${homeworkId(homework)}.${pupilKey(name)}`;
  const answers = answerExam(homeworkTask(homework, name));
  const work = forEachQuestion((question) => {
    const { progress, save } = savedWork(`${key}.${question + 1}`, question);
    return { progress: { ...progress, result: resultOf(answers, question, progress) }, save };
  });
  const results = forEachQuestion((question) => work[question].progress.result);
  const code = encodeHomework(homeworkResult(homework, name, results));

  // The code shows only while it holds all the work, so nobody hands in one that is out of date.
  const [wasAsked, setAsked] = useStored(`${key}.asked`);
  const isReady = wasAsked && QUESTIONS.every((at) => isAllChecked(at, work[at].progress));
  const [finishes, setFinishes] = useState(0);
  const finish = (): void => {
    setFinishes(finishes + 1);
    for (const at of QUESTIONS) work[at].save(afterCheck(answers, at, work[at].progress));
    setAsked('yes');
  };
  const open = QUESTIONS.filter((at) => hasOpenSteps(answers, at, work[at].progress));
  return (
    <>
      <Questions answers={answers} work={work} isHomework />
      <InView of={finishes} when={finishes > 0}>
        <section class="card" aria-live="polite">
          <h2>{text.handIn}</h2>
          {isReady ? (
            <>
              <p>{text.total(words(stepsText).score(pointsIn(results), TOTAL_POINTS))}</p>
              {open.length > 0 && <p class="problem">{text.open(open.map((at) => at + 1))}</p>}
              <p>{words(homeworkText).handIn}</p>
              <p class="code">{code}</p>
              <div>
                <CopyButton text={`${name}: ${code}`}>{text.copy}</CopyButton>
              </div>
              <p class="quiet">{text.goesOn}</p>
            </>
          ) : (
            <div>
              <button class="primary" onClick={finish}>
                {text.finish}
              </button>
            </div>
          )}
        </section>
      </InView>
    </>
  );
}
