import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fileHandIn, type HandIn } from '../../grading/intake/hand-in.ts';
import { LAYOUT_NAMES } from '../../grading/layouts/index.ts';
import { feedbackPages } from '../../grading/reports/feedback-pages.ts';
import { feedbackOf } from '../../grading/reports/feedback.ts';
import { gradesFile } from '../../grading/reports/grades.ts';
import { checkedLine, groupClass, layoutLines, leftOut } from '../../grading/reports/overview.ts';
import type { Graded, Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import { Field, JobStatus, Select } from '../parts/controls.tsx';
import { download, downloadZip, DropZone } from '../parts/files.tsx';
import { useJob } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { setParams } from '../state/route.ts';
import { setting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { FeedbackView } from './feedback.tsx';
import { grading } from './grading.ts';
import { checkPageText } from './words.ts';

const optional = (_: string, typed: string): string | undefined => typed.trim() || undefined;

export function WholeClass(): JSX.Element {
  const page = words(checkPageText);
  const exercise = setting('exercise', page.exercise, '', optional);
  const layout = setting('layout', page.layout, '', optional);
  const [handIns, setHandIns] = useState<readonly HandIn[]>();
  const job = useJob<Results>();
  useEffect(() => {
    if (handIns) job.start(grading(handIns, { exercise: exercise.value, layout: layout.value }));
  }, [handIns, layout.value]);
  return (
    <>
      <section class="card">
        <p>{page.classIntro}</p>
        <div class="fields">
          <Field setting={exercise} />
          <Select
            label={layout.label}
            value={layout.text}
            options={[['', page.bestFit], ...LAYOUT_NAMES.map((name) => [name, name] as const)]}
            onChoose={(name) => setParams({ layout: name || null })}
          />
        </div>
        <DropZone
          label={page.dropClass}
          accept=".zip,.py,.ipynb,.txt"
          onFiles={(files) => setHandIns(files.map((file) => fileHandIn(file.name, file)))}
        />
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
      </section>
      {job.result && <ClassResults results={job.result} />}
    </>
  );
}

function ClassResults({ results }: { results: Results }): JSX.Element {
  const page = words(checkPageText);
  const grades = gradesFile(results, language.value);
  const saveFeedback = (): void =>
    void downloadZip(`${words(gradingText).fileNames.feedback}.zip`, [
      grades,
      ...feedbackPages(results, language.value),
    ]);
  const [layout, ...doubts] = layoutLines(results, language.value);
  return (
    <>
      <p role="status">
        {checkedLine(results, language.value)} {layout}
      </p>
      {doubts.map((doubt) => (
        <p class="notice">{doubt}</p>
      ))}
      <div class="row">
        <button class="primary" onClick={() => download(grades.name, grades.content)}>
          {page.grades}
        </button>
        <button onClick={saveFeedback}>{page.feedback}</button>
      </div>
      {groupClass(results, language.value).map(([heading, students]) => (
        <section class="card">
          <h2>
            {heading}: {students.length}
          </h2>
          <div>
            {students.map((one) => (
              <Student key={one.student} graded={one} results={results} />
            ))}
          </div>
        </section>
      ))}
      {leftOut(results, language.value).map(([heading, paths]) => (
        <details>
          <summary>{heading}</summary>
          <ul>
            {paths.map((path) => (
              <li>{path}</li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

function Student({ graded, results }: { graded: Graded; results: Results }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const feedback = feedbackOf(graded, results.parts, language.value);
  const line = `${graded.student}: ${feedback.summary}`;
  if (graded.verdict.kind !== 'judged') return <p>{line}</p>;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && (
        <div class="pupil">
          <FeedbackView {...feedback} />
        </div>
      )}
    </details>
  );
}
