// One student of the class: their feedback beside their code, and the teacher's last word.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { withAdjustment, withComment } from '../../../grading/decisions/adjustments.ts';
import { parsePoints } from '../../../grading/decisions/points.ts';
import { markOf } from '../../../grading/mark.ts';
import { concernsIn } from '../../../grading/reports/attention.ts';
import { feedbackOf } from '../../../grading/reports/feedback.ts';
import { isWaiting, type Graded, type Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import { TextField } from '../../parts/controls.tsx';
import { explain, language, words } from '../../state/language.ts';
import { attempt } from '../../state/settings.ts';
import { Findings, PartList } from '../feedback.tsx';
import { runsInBrowser } from '../../workers/runtimes.ts';
import { change } from './actions.ts';
import { LookAlikes } from './look-alikes.tsx';
import { hrefOfRow, lastShown, rowsOf, shownOf } from './rows.ts';
import { classText } from './words.ts';
import { StudentWork } from './work.tsx';

interface Props {
  readonly results: Results;
  readonly graded: Graded;
}

export function StudentView({
  results,
  graded,
  status,
}: Props & { status: ComponentChildren }): JSX.Element {
  const { student, verdict } = graded;
  const feedback = feedbackOf(graded, results, language.value);
  const concerns = concernsIn(results)(graded).filter((concern) => concern !== 'not-judged');
  const summary = isWaiting(graded)
    ? words(classText).waiting
    : verdict.kind === 'not-judged' && typeof graded.adjustment?.score !== 'number'
      ? words(gradingText).notJudged
      : feedback.summary;
  const canJudge = runsInBrowser(results.runtime.name);
  const isToChoose = canJudge && graded.program.length === 0 && Boolean(graded.candidates?.length);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [student]);

  return (
    <>
      <Neighbours results={results} graded={graded} />
      {status}
      <div class="workbench">
        <div class="stack">
          <section class="card">
            <h2 ref={heading} tabIndex={-1}>
              {student}: {summary}
            </h2>
            {verdict.kind === 'not-judged' && !isWaiting(graded) && (
              <p class="notice">
                {isToChoose ? words(classText).whichCounts : explain(verdict.problem)}
              </p>
            )}
            {concerns.length > 0 && (
              <p class="problem">
                {concerns.map((concern) => words(gradingText).concerns[concern]).join(' · ')}
              </p>
            )}
            {feedback.parts.length > 0 && (
              <PartList
                parts={feedback.parts.map(({ label, isFailed }) => ({
                  label,
                  state: isFailed ? 'wrong' : 'right',
                }))}
              />
            )}
            <OwnMark key={student} results={results} graded={graded} />
          </section>
          <Findings {...feedback} />
        </div>
        <StudentWork canJudge={canJudge} key={student} graded={graded} />
      </div>
      <LookAlikes
        results={results}
        pairs={results.similar.filter(({ students }) => students.includes(student))}
      />
    </>
  );
}

function Neighbours({ results, graded }: Props): JSX.Element {
  const text = words(classText);
  const number = results.submissions.indexOf(graded) + 1;
  if (!lastShown.numbers.includes(number))
    lastShown.numbers = shownOf(rowsOf(results), undefined).map((row) => row.number);
  const { numbers } = lastShown;
  const at = numbers.indexOf(number);
  const [previous, next] = [numbers[at - 1], numbers[at + 1]];
  const go = (to: number | null | undefined): void => {
    // Stepping through a class is one step in the history, so that Back leads to the table.
    if (to !== undefined) location.replace(hrefOfRow(to));
  };

  useEffect(() => {
    const steps: Partial<Record<string, number | null>> = {
      ArrowLeft: previous,
      ArrowRight: next,
      Escape: null,
    };
    const onKey = ({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isInUse =
        target instanceof Element && target.closest('input, textarea, select, .editor, .listing');
      if (!isInUse && !altKey && !ctrlKey && !metaKey) go(steps[key]);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [previous, next]);

  return (
    <nav class="row" aria-label={text.students}>
      <a class="button" href={hrefOfRow(null)}>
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
        {words(gradingText).progress(at + 1, numbers.length)} · {text.keys}
      </span>
    </nav>
  );
}

/** Each keystroke that makes sense is kept at once, so there is nothing to forget to save. */
function OwnMark({ results, graded }: Props): JSX.Element {
  const text = words(classText);
  const { student, adjustment } = graded;
  const { maxScore, computedScore } = markOf(graded, results.parts);
  const [score, comment] = [adjustment?.score ?? null, adjustment?.comment ?? ''];
  const written = (points: number | null): string =>
    points === null ? '' : formatPlain(points, language.value);
  const [typed, setTyped] = useState<string>();
  const read = (input: string): ReturnType<typeof attempt<number | null>> =>
    attempt(() => (input.trim() ? parsePoints(text.ownMark, input, maxScore) : null));

  return (
    <div
      class="own-mark"
      onFocusOut={() => typed !== undefined && !read(typed).problem && setTyped(undefined)}
    >
      <TextField
        label={text.ownMark}
        text={typed ?? written(score)}
        placeholder={written(computedScore)}
        problem={read(typed ?? written(score)).problem}
        onText={(input) => {
          setTyped(input);
          // "12" passes through "1" on its way, and that must not stay behind as the mark.
          change((current) => withAdjustment(current, student, read(input).value ?? null, comment));
        }}
      />
      <TextField
        label={text.comment}
        text={comment}
        rows={2}
        onText={(input) => change((current) => withComment(current, student, input))}
      />
    </div>
  );
}
