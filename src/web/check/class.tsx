import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rosterOf } from '../../check/class/roster.ts';
import type { StoredFile } from '../../formats/archive.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { judgeClass, pythonsFor, type Graded } from '../../grading/judge-class.ts';
import { classDocuments } from '../../grading/reports/feedback-pages.ts';
import { checkText, gradeRows, groupClass, wordStatus } from '../../grading/words.ts';
import { Field, JobStatus } from '../parts/controls.tsx';
import { bytesOf, download, downloadZip, DropZone } from '../parts/files.tsx';
import { useJob } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { setting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { withPythons } from '../workers/python.ts';
import { Feedback } from './feedback.tsx';
import { checkPageText } from './words.ts';

interface Checked {
  readonly graded: readonly Graded[];
  readonly skipped: readonly string[];
  readonly python: string;
}

export function WholeClass(): JSX.Element {
  const page = words(checkPageText);
  const exercise = setting('exercise', page.exercise, '', (_, typed) => typed.trim() || undefined);
  const job = useJob<Checked>();
  const check = (files: readonly File[]): void =>
    job.start(async (signal, report) => {
      const name = (files.length === 1 && files[0]?.name) || page.files;
      const { submissions, skipped } = await rosterOf(
        name,
        (await Promise.all(files.map(contentsOf))).flat(),
        exercise.value,
      );
      return withPythons(
        pythonsFor(submissions, navigator.hardwareConcurrency),
        signal,
        async (...pythons) => ({
          graded: await judgeClass(pythons, submissions, report),
          skipped,
          python: await pythons[0].version(),
        }),
      );
    });
  return (
    <>
      <section class="card">
        <p>{page.classIntro}</p>
        <Field setting={exercise} />
        <DropZone label={page.dropClass} accept=".zip,.py" onFiles={check} />
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
      </section>
      {job.result && <Results {...job.result} />}
    </>
  );
}

async function contentsOf(file: File): Promise<StoredFile[]> {
  if (!/\.zip$/i.test(file.name))
    return [{ path: file.name, size: file.size, read: () => bytesOf(file) }];
  return (await import('../../formats/archive.ts')).filesInZip(file.name, file);
}

function Results({ graded, skipped, python }: Checked): JSX.Element {
  const [text, page] = [words(checkText), words(checkPageText)];
  const saveGrades = (): void =>
    download(text.fileNames.grades, writeCsv(gradeRows(graded, language.value), language.value));
  const saveFeedback = (): void =>
    void downloadZip(
      `${text.fileNames.feedback}.zip`,
      classDocuments(graded, python, language.value),
    );
  return (
    <>
      <p role="status">{text.checked(graded.length, python)}</p>
      <div class="row">
        <button class="primary" onClick={saveGrades}>
          {page.grades}
        </button>
        <button onClick={saveFeedback}>{page.feedback}</button>
      </div>
      {groupClass(graded, language.value).map(([heading, students]) => (
        <section class="card">
          <h2>
            {heading}: {students.length}
          </h2>
          <div>
            {students.map((one) => (
              <Student key={one.student} graded={one} />
            ))}
          </div>
        </section>
      ))}
      {skipped.length > 0 && (
        <details>
          <summary>{text.skipped(skipped.length)}</summary>
          <ul>
            {skipped.map((path) => (
              <li>{path}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Student({ graded }: { graded: Graded }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const line = `${graded.student}: ${wordStatus(graded, language.value)}`;
  if (graded.status === 'missing') return <p>{line}</p>;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && (
        <div class="pupil">
          <Feedback verdict={graded} source={graded.source} />
        </div>
      )}
    </details>
  );
}
