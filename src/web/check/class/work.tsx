// A student's files, and the two ways to have another program judged: choosing and mending.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asHandedIn, withChoice, withMending } from '../../../grading/decisions/revisions.ts';
import { faultyLines } from '../../../grading/reports/feedback.ts';
import { kindOfRevision, type Graded } from '../../../grading/results.ts';
import { findingsOf } from '../../../grading/verdict.ts';
import { gradingText } from '../../../grading/words.ts';
import { Editor } from '../../parts/editor.tsx';
import { words } from '../../state/language.ts';
import { revise } from './actions.ts';
import { Listing } from './listing.tsx';
import { classText } from './words.ts';

export function StudentWork({
  graded,
  canJudge,
}: {
  graded: Graded;
  canJudge: boolean;
}): JSX.Element {
  const text = words(classText);
  const { student, program, candidates = [], revision, verdict, files } = graded;
  const [isMending, setMending] = useState(false);
  if (isMending) return <Mending graded={graded} onDone={() => setMending(false)} />;

  const markings = findingsOf(verdict).faults.map(({ place, explanation }) => ({
    place,
    label: words(explanation).title,
  }));
  return (
    <section class="card">
      {revision && (
        <p class="notice row">
          {text.judgedOn(words(gradingText).revised[kindOfRevision(revision)])}
          <button onClick={() => revise(student, asHandedIn)}>{text.asHandedIn}</button>
        </p>
      )}
      {program.length > 0 ? (
        <>
          <Listing program={program} owner={student} markings={markings} />
          {canJudge && (
            <div>
              <button onClick={() => setMending(true)}>{text.mend}</button>
            </div>
          )}
        </>
      ) : (
        candidates.map((candidate, index) => (
          <div class="stack tight">
            {canJudge && (
              <div>
                <button
                  class="primary"
                  onClick={() => revise(student, (one) => withChoice(one, index))}
                >
                  {text.choose(candidate[0]?.name ?? '')}
                </button>
              </div>
            )}
            <Listing program={candidate} owner={student} markings={[]} />
          </div>
        ))
      )}
      <p class="quiet">
        {files.length > 0 ? `${text.files}: ${files.join(', ')}` : words(gradingText).missing}
      </p>
    </section>
  );
}

function Mending({ graded, onDone }: { graded: Graded; onDone: () => void }): JSX.Element {
  const text = words(classText);
  const [texts, setTexts] = useState(graded.program.map((file) => file.text));
  const judgeCopy = (): void => {
    revise(graded.student, (one) => withMending(one, texts));
    onDone();
  };
  return (
    <section class="card">
      <p>{text.aboutMending}</p>
      {graded.program.map(({ name, text: own }, file) => (
        <div key={name} class="stack tight">
          <code>{name}</code>
          <Editor
            label={name}
            source={texts[file] ?? ''}
            onSource={(source) => setTexts((all) => all.with(file, source))}
            faultyLines={texts[file] === own ? faultyLines(graded, file) : []}
          />
        </div>
      ))}
      <div class="row">
        <button class="primary" onClick={judgeCopy}>
          {text.judgeCopy}
        </button>
        <button onClick={onDone}>{text.cancel}</button>
      </div>
    </section>
  );
}
