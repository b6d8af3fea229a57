// Everything that leaves the page: the gradebook, the feedback and the saved results.

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { NamedText } from '../../../formats/html.ts';
import { fillGradebook } from '../../../grading/gradebooks/fill.ts';
import { platformOf } from '../../../grading/gradebooks/index.ts';
import { feedbackPages } from '../../../grading/reports/feedback-pages.ts';
import { gradesFile } from '../../../grading/reports/grades.ts';
import { gradebookLines } from '../../../grading/reports/overview.ts';
import {
  FEEDBACK_ZIP,
  platformFeedback,
  unplaced,
} from '../../../grading/reports/platform-feedback.ts';
import { hasDecisions, type Results } from '../../../grading/results.ts';
import { saveResults } from '../../../grading/saved-results.ts';
import { gradingText } from '../../../grading/words.ts';
import { Complaint, Select } from '../../parts/controls.tsx';
import { download, downloadZip } from '../../parts/files.tsx';
import { language, words } from '../../state/language.ts';
import { attempt } from '../../state/settings.ts';
import { clearClass } from './actions.ts';
import { desk, put } from './desk.ts';
import { classText } from './words.ts';

const save = ({ name, content }: NamedText): void => download(name, content);

/** `children` is the place to drop more files. */
export function WayBack({
  results,
  children,
}: {
  results: Results;
  children: ComponentChildren;
}): JSX.Element {
  const text = words(classText);
  const platform = platformOf(results.layout);
  const leftOut = unplaced(results);
  const savePages = (): void =>
    void downloadZip(text.pagesZip, [
      gradesFile(results, language.value),
      ...feedbackPages(results, language.value),
    ]);
  const clear = (): void => {
    if (!hasDecisions(results) || confirm(text.reallyClear)) clearClass();
  };
  return (
    <section class="card">
      <h2>{text.wayBack}</h2>
      {desk.value.gradebook ? (
        <FilledGradebook results={results} />
      ) : (
        platform && <p>{text.askGradebook(platform.title)}</p>
      )}
      {children}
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
      <p class="quiet">{text.kept}</p>
      <div class="row">
        <button onClick={() => save(saveResults(results))}>{text.save}</button>
        <button onClick={clear}>{text.clear}</button>
      </div>
    </section>
  );
}

function FilledGradebook({ results }: { results: Results }): JSX.Element | null {
  const text = words(classText);
  const { gradebook } = desk.value;
  const [chosen, open] = useMemo(
    () =>
      [gradebook, gradebook && { ...gradebook, column: undefined }].map(
        (one) => one && attempt(() => fillGradebook(results, one, language.value)),
      ),
    [results, gradebook, language.value],
  );
  if (!gradebook || !chosen) return null;
  const titles = open?.problem?.code === 'which-assignment' ? open.problem.values.titles : [];
  return (
    <>
      {titles.length > 0 && (
        <Select
          label={text.column}
          value={gradebook.column ?? ''}
          options={[['', text.chooseColumn], ...titles.map((title) => [title, title] as const)]}
          onChoose={(column) => put({ gradebook: { ...gradebook, column: column || undefined } })}
        />
      )}
      {chosen.problem ? (
        (titles.length === 0 || chosen.problem.code !== 'which-assignment') && (
          <Complaint problem={chosen.problem} />
        )
      ) : (
        <>
          <div class="stack tight">
            {gradebookLines(chosen.value.report, language.value).map((line, index) => (
              <p class={index > 0 ? 'quiet' : undefined}>{line}</p>
            ))}
          </div>
          <div>
            <button class="primary" onClick={() => save(chosen.value.file)}>
              {text.gradebook}
            </button>
          </div>
        </>
      )}
    </>
  );
}
