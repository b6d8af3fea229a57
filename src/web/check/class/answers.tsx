// What the page says in answer to a drop or a click: progress, a refusal, a question, a way back.

import type { JSX } from 'preact';
import { Alert, JobStatus } from '../../parts/controls.tsx';
import { InView } from '../../parts/in-view.tsx';
import { Undo } from '../../parts/undo.tsx';
import { words } from '../../state/language.ts';
import { shellText } from '../../words.ts';
import { nameOf } from './class-choice.tsx';
import type { Desk } from './desk.ts';
import { judgingOf } from './judging.ts';
import { question, reading, stepBeforeDrop, type Question } from './taking-in.ts';
import { stepToUndo, undo } from './undo.ts';
import { classText } from './words.ts';

export function Answers({ desk }: { desk: Desk }): JSX.Element {
  const text = words(classText);
  const step = stepToUndo(desk);
  // Beside a drop that was not taken, word of an earlier one would say that it was.
  const isUntaken = reading.state.phase === 'failed' || question.value !== undefined;
  const isMisleading = isUntaken && step === stepBeforeDrop.value;
  return (
    <>
      {desk.results && desk.storageIs('refused') && <Alert>{text.notKept}</Alert>}
      <JobStatus job={reading} />
      {question.value && <WhichClass {...question.value} />}
      {step && !isMisleading && (
        <Undo said={text.steps[step.kind]} label={text.undo} of={step} onUndo={() => undo(step)} />
      )}
      <JobStatus job={judgingOf(desk)} busy={words(shellText).pythonBusy} />
    </>
  );
}

function WhichClass({ name, doubt, desks, answer }: Question): JSX.Element {
  const text = words(classText);
  return (
    <InView of={answer}>
      <section class="card fault" role="alert">
        <p>{text.question[doubt](name)}</p>
        <div class="row">
          {desks.map((desk) => (
            <button key={desk.key} onClick={() => answer(desk)}>
              {text.question.late(nameOf(desk))}
            </button>
          ))}
          <button onClick={() => answer(null)}>{text.question.another}</button>
          <button onClick={() => (question.value = undefined)}>{text.cancel}</button>
        </div>
      </section>
    </InView>
  );
}
