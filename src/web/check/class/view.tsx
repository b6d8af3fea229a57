import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkedLine, lapsedLine, leftOut } from '../../../grading/reports/overview.ts';
import { isWaiting, type Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { JobStatus } from '../../parts/controls.tsx';
import { DropZone } from '../../parts/files.tsx';
import { language, words } from '../../state/language.ts';
import { param, setParams } from '../../state/route.ts';
import { shellText } from '../../words.ts';
import { change, judgeRest, progress, stop, take } from './actions.ts';
import { OwnChoice } from './assignment.tsx';
import { desk, opened, put, storage } from './desk.ts';
import { LookAlikes } from './look-alikes.tsx';
import { Points, readingAsSet, ReadingSettings } from './settings.tsx';
import { StudentView } from './student.tsx';
import { ClassTable } from './table.tsx';
import { WayBack } from './way-back.tsx';
import { classText } from './words.ts';

/** Never in the place of a teacher's own class. */
async function trySample(): Promise<void> {
  const [{ SAMPLE }] = await Promise.all([import('./sample.ts'), opened]);
  if (desk.value.results) return;
  // It is a class of higher-lower.
  put({ own: undefined });
  take(SAMPLE, {});
}

export function WholeClass(): JSX.Element | null {
  const text = words(classText);
  const { results, gradebook } = desk.value;
  const wantsSample = param('sample') !== null;
  useEffect(() => {
    if (!wantsSample) return;
    setParams({ sample: null });
    void trySample();
  }, [wantsSample]);

  if (storage.value === 'opening') return null;
  const status = (
    <JobStatus job={{ state: progress.value, stop }} busy={words(shellText).pythonBusy} />
  );
  const graded = results?.submissions[Number(param('row') ?? NaN) - 1];
  if (results && graded) return <StudentView results={results} graded={graded} status={status} />;

  const dropZone = (
    <DropZone
      label={results ? text.dropMore : text.dropClass}
      accept=".zip,.py,.cs,.ipynb,.txt,.csv,.json,.raadlab"
      onDropped={(dropped) => take(dropped, readingAsSet())}
    />
  );
  if (!results) {
    return (
      <section class="card">
        <p>{text.intro}</p>
        {dropZone}
        <OwnChoice />
        {gradebook && <p class="notice">{text.gradebookWaits(gradebook.name)}</p>}
        {status}
        <ReadingSettings />
        <div>
          <button onClick={() => void trySample()}>{text.sample}</button>
        </div>
      </section>
    );
  }
  return (
    <>
      {storage.value === 'refused' && (
        <p class="problem" role="alert">
          {text.notKept}
        </p>
      )}
      {status}
      <Standing results={results} />
      <ClassTable results={results} />
      <LookAlikes results={results} pairs={results.similar} />
      <div class="columns">
        <WayBack results={results}>{dropZone}</WayBack>
        <section class="card">
          <Points results={results} />
          <OwnChoice />
          <ReadingSettings />
          {leftOut(results, language.value).map(([heading, paths]) => (
            <details key={heading}>
              <summary>{heading}</summary>
              <ul>
                {paths.map((path) => (
                  <li>{path}</li>
                ))}
              </ul>
            </details>
          ))}
        </section>
      </div>
    </>
  );
}

/** Where the class stands, and what about it as a whole needs a look. */
function Standing({ results }: { results: Results }): JSX.Element {
  const [text, { layout, lapsed }] = [words(classText), words(gradingText)];
  const waiting = results.submissions.filter(isWaiting).length;
  const isRunning = progress.value.phase === 'running';
  return (
    <>
      <div class="row">
        <p role="status">
          {!isRunning && results.runtime.version && checkedLine(results, language.value)}{' '}
          {layout(results.layout)}
        </p>
        {waiting > 0 && !isRunning && (
          <button class="primary" onClick={judgeRest}>
            {text.judgeRest(waiting)}
          </button>
        )}
      </div>
      {results.otherLayouts.map((other) => (
        <p class="notice row">
          {text.otherLayout(other.layout, other.students)}
          {desk.value.dropped && (
            <button
              onClick={() =>
                take(desk.value.dropped ?? [], { ...readingAsSet(), layout: other.layout })
              }
            >
              {text.useLayout(other.layout)}
            </button>
          )}
        </p>
      ))}
      {results.lapsed.length > 0 && (
        <section class="card fault">
          <h2>{lapsed}</h2>
          <ul>
            {results.lapsed.map((one) => (
              <li>{lapsedLine(one, language.value)}</li>
            ))}
          </ul>
          <div>
            <button onClick={() => change((current) => ({ ...current, lapsed: [] }))}>
              {text.seen}
            </button>
          </div>
        </section>
      )}
    </>
  );
}
