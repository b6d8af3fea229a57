// Where a class stands, and what about it as a whole needs the teacher.

import type { JSX } from 'preact';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { dueInTerminal, isUnsure } from '../../../grading/grade-class.ts';
import { changeLists, lapsedLines } from '../../../grading/reports/changes.ts';
import { checkedLine } from '../../../grading/reports/overview.ts';
import { missedLines } from '../../../grading/reports/wording.ts';
import { isDue, type Results } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { InView } from '../../parts/in-view.tsx';
import { language, words } from '../../state/language.ts';
import { setParams } from '../../state/route.ts';
import { WaitingForTerminal } from './by-terminal.tsx';
import type { ClassProps } from './desk.ts';
import { judgeRest, judgingOf } from './judging.ts';
import { readingAsSet } from './settings.tsx';
import { readAgain } from './taking-in.ts';
import { classText } from './words.ts';

export function Standing({ desk, results }: ClassProps): JSX.Element {
  const text = words(classText);
  const due = results.submissions.filter(isDue).length - dueInTerminal(results).length;
  const isRunning = judgingOf(desk).state.phase === 'running';
  const canReread = desk.files.value.drops.length > 0;
  const guess = ASSIGNMENTS.find(({ name }) => name === results.assignment);
  return (
    <>
      {missedLines(results, language.value).map((line) => (
        <p key={line} class="notice">
          {line}
        </p>
      ))}
      <div class="row">
        <p role="status">
          {isRunning
            ? words(gradingText).assignment(results.assignment)
            : checkedLine(results, language.value)}{' '}
          {words(gradingText).layout(results.layout)}
        </p>
        {due > 0 && !isRunning && (
          <button class="primary" onClick={() => judgeRest(desk)}>
            {text.judgeRest(due)}
          </button>
        )}
      </div>
      <WaitingForTerminal desk={desk} results={results} />
      {isUnsure(results) && (
        <InView>
          <p class="problem row" role="alert">
            {text.unsure(results.assignment)}
            {canReread && (
              <button onClick={() => readAgain(readingAsSet(), guess)}>
                {text.markAnyway(results.assignment)}
              </button>
            )}
          </p>
        </InView>
      )}
      {results.otherLayouts.map(({ layout, students }) => (
        <p class="notice row">
          {text.otherLayout(layout, students)}
          {canReread && <button onClick={() => readAs(layout)}>{text.useLayout(layout)}</button>}
        </p>
      ))}
      <Changes desk={desk} results={results} />
    </>
  );
}

/** Also in the settings, where a layout that was only tried would be used for the next drop. */
function readAs(layout: string): void {
  setParams({ layout });
  readAgain({ ...readingAsSet(), layout });
}

function Changes({ desk, results }: ClassProps): JSX.Element | null {
  const text = words(classText);
  const lists = desk.marking.value.areChangesSeen ? [] : changeLists(results, language.value);
  const lapsed = lapsedLines(results, language.value);
  if (lists.length + lapsed.length === 0) return null;
  const seen = (): void => {
    desk.marking.edit((marking) => ({ ...marking, areChangesSeen: true }));
    desk.change(withLapsedSeen);
  };
  return (
    <section class="card fault">
      <h2>{text.changes}</h2>
      {lists.map(([heading, names]) => (
        <p key={heading}>
          <b>{heading}:</b> {names.join(', ')}
        </p>
      ))}
      {lapsed.length > 0 && (
        <div>
          <b>{words(gradingText).lapsed}:</b>
          <ul>
            {lapsed.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </div>
      )}
      <div>
        <button onClick={seen}>{text.seen}</button>
      </div>
    </section>
  );
}

function withLapsedSeen(results: Results): Results {
  return { ...results, lapsed: results.lapsed.map((one) => ({ ...one, isSeen: true })) };
}
