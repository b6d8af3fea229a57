// Everything that leaves the page: the gradebook, the feedback and the saved results.

import type { ComponentChildren, JSX } from 'preact';
import type { NamedText } from '../../../formats/html.ts';
import { dueInTerminal } from '../../../grading/grade-class.ts';
import { platformOf } from '../../../grading/gradebooks/index.ts';
import { concernsIn } from '../../../grading/reports/attention.ts';
import { feedbackPages } from '../../../grading/reports/feedback-pages.ts';
import { gradesFile } from '../../../grading/reports/grades.ts';
import {
  FEEDBACK_ZIP,
  platformFeedback,
  unplaced,
} from '../../../grading/reports/platform-feedback.ts';
import { isWaiting } from '../../../grading/results.ts';
import { gradingText } from '../../../grading/words.ts';
import { download, downloadZip } from '../../parts/files.tsx';
import { language, words } from '../../state/language.ts';
import { saveClass } from './by-terminal.tsx';
import { nameOf } from './class-choice.tsx';
import { removeClass } from './classes.ts';
import type { ClassProps } from './desk.ts';
import { FilledGradebook } from './gradebook.tsx';
import { judgingOf } from './judging.ts';
import { classText } from './words.ts';

const save = ({ name, content }: NamedText): void => download(name, content);

/** `children` is the place to drop more files. */
export function WayBack({
  desk,
  results,
  children,
}: ClassProps & { children: ComponentChildren }): JSX.Element {
  const { gradebook } = desk.files.value;
  const text = words(classText);
  const platform = platformOf(results.layout);
  const leftOut = unplaced(results);
  const concernsOf = concernsIn(results);
  const stale = results.submissions.filter((one) => concernsOf(one).includes('stale')).length;
  const waiting = dueInTerminal(results).filter(isWaiting).length;
  const savePages = (): void =>
    void downloadZip(text.pagesZip, [
      gradesFile(results, language.value),
      ...feedbackPages(results, language.value),
    ]);
  const clear = (): void => {
    if (!confirm(text.reallyClear(nameOf(desk)))) return;
    judgingOf(desk).stop();
    void removeClass(desk);
  };
  return (
    <section class="card">
      <h2>{text.wayBack}</h2>
      {stale > 0 && <p class="problem">{text.staleMarks(stale)}</p>}
      {waiting > 0 && <p class="problem">{text.terminal.unmarked(waiting)}</p>}
      {gradebook ? (
        <FilledGradebook desk={desk} results={results} gradebook={gradebook} />
      ) : (
        platform && <p>{text.askGradebook(platform.title)}</p>
      )}
      {platform && <p class="notice">{words(platform.advice)}</p>}
      <div class="row">
        {platform && (
          <button
            onClick={() =>
              void downloadZip(FEEDBACK_ZIP, platformFeedback(results, language.value) ?? [])
            }
          >
            {text.platformFeedback(platform.title)}
          </button>
        )}
        <button onClick={() => save(gradesFile(results, language.value))}>{text.grades}</button>
        <button onClick={savePages}>{text.feedback}</button>
      </div>
      {leftOut.length > 0 && (
        <p class="quiet">{`${words(gradingText).gradebook.noFeedback}: ${leftOut.join('; ')}`}</p>
      )}
      {children}
      <p class="quiet">{text.kept}</p>
      <div class="row">
        <button onClick={() => saveClass(desk, results)}>{text.save}</button>
        <button onClick={clear}>{text.clear}</button>
      </div>
    </section>
  );
}
