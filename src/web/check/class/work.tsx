// A student's files, and the two ways to have another program judged: choosing and mending.

import type { JSX } from 'preact';
import { asHandedIn, withChoice } from '../../../grading/decisions/revisions.ts';
import { findingsOf } from '../../../grading/verdict.ts';
import { gradingText } from '../../../grading/words.ts';
import { words } from '../../state/language.ts';
import type { StudentProps } from './desk.ts';
import { Documents } from './documents.tsx';
import { Listing } from './listing.tsx';
import { keepMending, Mending, mendingOf, revise } from './mending.tsx';
import { revisionSaid } from './remarks.ts';
import { undoably } from './undo.ts';
import { classText } from './words.ts';

export function StudentWork(props: StudentProps): JSX.Element {
  const { desk, graded } = props;
  const text = words(classText);
  const { student, program, candidates = [], revision, verdict, files } = graded;
  const mending = mendingOf(desk, graded);
  if (mending) return <Mending {...props} texts={mending} />;

  const mend = (): void =>
    keepMending(
      desk,
      graded,
      program.map((file) => file.text),
    );
  const goBack = (): void => undoably(desk, 'revision', () => revise(desk, graded, asHandedIn));
  const markings = findingsOf(verdict).faults.map(({ place, explanation }) => ({
    place,
    label: words(explanation).title,
  }));
  return (
    <section class="card">
      {revision && (
        <p class="notice row">
          {revisionSaid(graded, revision)}
          <button onClick={goBack}>{text.asHandedIn}</button>
        </p>
      )}
      {program.length > 0 ? (
        <>
          <Listing program={program} owner={student} markings={markings} />
          <div>
            <button onClick={mend}>{text.mend}</button>
          </div>
        </>
      ) : (
        candidates.map((candidate, index) => (
          <div class="stack tight">
            <div>
              <button
                class="primary"
                onClick={() => revise(desk, graded, (one) => withChoice(one, index))}
              >
                {text.choose(candidate[0]?.name ?? '')}
              </button>
            </div>
            <Listing program={candidate} owner={student} markings={[]} />
          </div>
        ))
      )}
      {program.length + candidates.length === 0 && <Documents {...props} />}
      <p class="quiet">
        {files.length > 0 ? `${text.files}: ${files.join(', ')}` : words(gradingText).missing}
      </p>
    </section>
  );
}
