import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { leftOut } from '../../../grading/reports/overview.ts';
import { useDropAnywhere } from '../../parts/drop-anywhere.tsx';
import type { Dropped } from '../../parts/dropped.ts';
import { DropZone } from '../../parts/files.tsx';
import { language, words } from '../../state/language.ts';
import { param, setParams } from '../../state/route.ts';
import { Answers } from './answers.tsx';
import { OwnChoice } from './assignment.tsx';
import { ClassChoice } from './class-choice.tsx';
import { classes, isReady, openDesk, show } from './classes.ts';
import type { ClassProps, Desk } from './desk.ts';
import { LookAlikes } from './look-alikes.tsx';
import { Points } from './points.tsx';
import { readingAsSet, ReadingSettings } from './settings.tsx';
import { Standing } from './standing.tsx';
import { StudentView } from './student.tsx';
import { ClassTable } from './table.tsx';
import { reading, take, trySample } from './taking-in.ts';
import { WayBack } from './way-back.tsx';
import { Wording } from './wording.tsx';
import { classText } from './words.ts';

const ACCEPTED = '.zip,.py,.cs,.ipynb,.txt,.csv,.json,.raadlab,.html';

function onDropped(dropped: readonly Dropped[]): void {
  take(dropped, readingAsSet());
}

export function WholeClass(): JSX.Element | null {
  useDropAnywhere(onDropped);
  const wantsSample = param('sample') !== null;
  useEffect(() => {
    if (!wantsSample) return;
    setParams({ sample: null });
    trySample();
  }, [wantsSample]);

  const desk = isReady.value ? openDesk() : undefined;
  return !desk || desk.storageIs('opening') ? null : <OpenDesk key={desk.key} desk={desk} />;
}

function OpenDesk({ desk }: { desk: Desk }): JSX.Element {
  const { results } = desk;
  const row = param('row');
  const shownStudent = useRef(param('student'));
  useLayoutEffect(() => {
    // The address says which class and student this tab shows, whatever other tabs do.
    show(desk);
    if (row === null) return;
    const listed = classes.value.find(({ key }) => key === desk.key);
    const keys = listed?.rows ?? results?.submissions.map(({ key }) => key);
    setParams({ row: null, student: keys?.[Number(row) - 1] ?? null });
  }, [row, param('class')]);

  // A refusal has been read by the time that the teacher goes to a student, or back.
  useLayoutEffect(() => {
    const isRefused = reading.state.phase === 'failed';
    if (isRefused && shownStudent.current !== param('student')) reading.stop();
    shownStudent.current = param('student');
  }, [param('student')]);

  const graded = results?.submissions.find(({ key }) => key === param('student'));
  if (results && graded) return <StudentView desk={desk} results={results} graded={graded} />;
  return (
    <>
      <ClassChoice desk={desk} />
      {results ? <Overview desk={desk} results={results} /> : <NoClass desk={desk} />}
    </>
  );
}

function NoClass({ desk }: { desk: Desk }): JSX.Element {
  const text = words(classText);
  const { gradebook } = desk.files.value;
  return (
    <section class="card">
      <p>{text.intro}</p>
      <DropZone label={text.dropClass} accept={ACCEPTED} onDropped={onDropped} />
      <Answers desk={desk} />
      <OwnChoice desk={desk} />
      {gradebook && <p class="notice">{text.gradebookWaits(gradebook.name)}</p>}
      <ReadingSettings desk={desk} />
      <div>
        <button onClick={trySample}>{text.sample}</button>
      </div>
    </section>
  );
}

function Overview({ desk, results }: ClassProps): JSX.Element {
  return (
    <>
      <Answers desk={desk} />
      <Standing desk={desk} results={results} />
      <Wording desk={desk} results={results} />
      <ClassTable desk={desk} results={results} />
      <LookAlikes results={results} pairs={results.similar} />
      <div class="columns">
        <WayBack desk={desk} results={results}>
          <DropZone label={words(classText).dropMore} accept={ACCEPTED} onDropped={onDropped} />
        </WayBack>
        <section class="card">
          <Points desk={desk} results={results} />
          <OwnChoice desk={desk} />
          <ReadingSettings desk={desk} />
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
