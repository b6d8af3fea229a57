// One student of the class: their feedback beside their code, and the teacher's last word.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { unknownIn } from '../../../grading/decisions/glosses.ts';
import { withoutStudent } from '../../../grading/decisions/removal.ts';
import { markOf } from '../../../grading/mark.ts';
import { concernsIn } from '../../../grading/reports/attention.ts';
import { feedbackOf } from '../../../grading/reports/feedback.ts';
import { wordingText } from '../../../grading/reports/wording-text.ts';
import { isDue, isWaiting } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { language, words } from '../../state/language.ts';
import { chipOf, Findings, PartList } from '../feedback.tsx';
import { Answers } from './answers.tsx';
import { WaitingForTerminal } from './by-terminal.tsx';
import type { StudentProps } from './desk.ts';
import { LookAlikes } from './look-alikes.tsx';
import { mendingOf } from './mending.tsx';
import { OwnMark } from './own-mark.tsx';
import { FaultWorth } from './points.tsx';
import { flagsOf, whyNotJudged } from './remarks.ts';
import { hrefOfStudent, lastShown, rowsOf, shownOf } from './rows.ts';
import { undoably } from './undo.ts';
import { HowItWasRead } from './wording.tsx';
import { classText } from './words.ts';
import { StudentWork } from './work.tsx';

export function StudentView(props: StudentProps): JSX.Element {
  const { desk, results, graded } = props;
  const { key, student, verdict } = graded;
  const feedback = feedbackOf(graded, results, language.value);
  const concerns = concernsIn(results)(graded).filter((concern) => concern !== 'not-judged');
  const summary = isWaiting(graded)
    ? words(classText).waiting
    : verdict.kind === 'not-judged' && markOf(graded, results).score === null
      ? words(gradingText).notJudged
      : feedback.summary;
  const remove = (): void => {
    undoably(desk, 'student', () => desk.change((current) => withoutStudent(current, student)));
    location.replace(hrefOfStudent(null));
  };
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [key]);

  return (
    <>
      <Neighbours {...props} />
      <Answers desk={desk} />
      {isDue(graded) && <WaitingForTerminal desk={desk} results={results} />}
      <div class="workbench">
        <div class="stack">
          <section class="card">
            <h2 ref={heading} tabIndex={-1}>
              {student}: {summary}
            </h2>
            {verdict.kind === 'not-judged' && !isWaiting(graded) && (
              <p class="notice">
                {whyNotJudged(graded, verdict.problem)}{' '}
                {unknownIn(verdict).length > 0 && (
                  <a href={hrefOfStudent(null)}>{words(wordingText).settle}</a>
                )}
              </p>
            )}
            {concerns.length > 0 && (
              <p class="problem">
                {concerns.map((concern) => words(gradingText).concerns[concern]).join(' · ')}
              </p>
            )}
            {flagsOf(graded).length > 0 && <p class="quiet">{flagsOf(graded).join(' · ')}</p>}
            {feedback.parts.length > 0 && <PartList parts={feedback.parts.map(chipOf)} />}
            <OwnMark key={key} {...props} />
          </section>
          <Findings {...feedback} below={(card) => <FaultWorth {...{ desk, results, card }} />} />
          <HowItWasRead graded={graded} results={results} />
        </div>
        <StudentWork key={key} {...props} />
      </div>
      <LookAlikes
        results={results}
        pairs={results.similar.filter(({ students }) => students.includes(student))}
      />
      {results.submissions.length > 1 && (
        <div>
          <button onClick={remove}>{words(classText).removeStudent}</button>
        </div>
      )}
    </>
  );
}

function Neighbours({ desk, results, graded }: StudentProps): JSX.Element {
  const text = words(classText);
  if (!lastShown.keys.includes(graded.key))
    lastShown.keys = shownOf(rowsOf(results), undefined).map((row) => row.graded.key);
  const keys = lastShown.keys.includes(graded.key) ? lastShown.keys : [graded.key];
  const at = keys.indexOf(graded.key);
  const [previous, next] = [keys[at - 1], keys[at + 1]];
  const isMending = mendingOf(desk, graded) !== undefined;
  const go = (to: string | null | undefined): void => {
    // Stepping through a class is one step in the history, so that Back leads to the table.
    if (to !== undefined) location.replace(hrefOfStudent(to));
  };

  useEffect(() => {
    const steps: Partial<Record<string, string | null>> = {
      ArrowLeft: previous,
      ArrowRight: next,
      Escape: null,
    };
    const onKey = ({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isInUse =
        target instanceof Element && target.closest('input, textarea, select, .editor, .listing');
      if (!isInUse && !isMending && !altKey && !ctrlKey && !metaKey) go(steps[key]);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [previous, next, isMending]);

  return (
    <nav class="row" aria-label={text.students}>
      <a class="button" href={hrefOfStudent(null)}>
        {text.back}
      </a>
      <button
        disabled={previous === undefined}
        aria-keyshortcuts="ArrowLeft"
        onClick={() => go(previous)}
      >
        {text.previous}
      </button>
      <button disabled={next === undefined} aria-keyshortcuts="ArrowRight" onClick={() => go(next)}>
        {text.next}
      </button>
      <span class="quiet">
        {words(gradingText).progress(at + 1, keys.length)}
        {!isMending && ` · ${text.keys}`}
      </span>
    </nav>
  );
}
