import type { JSX } from 'preact';
import { fileHandIn } from '../../grading/intake/hand-in.ts';
import { faultyLines, feedbackOf } from '../../grading/reports/feedback.ts';
import { checkedLine } from '../../grading/reports/overview.ts';
import type { Results } from '../../grading/results.ts';
import { gradingText } from '../../grading/words.ts';
import { JobStatus, Tabs } from '../parts/controls.tsx';
import { Editor } from '../parts/editor.tsx';
import { DropZone } from '../parts/files.tsx';
import { useJob } from '../state/job.ts';
import { language, words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { useStored } from '../state/storage.ts';
import { shellText } from '../words.ts';
import { WholeClass } from './class.tsx';
import { FeedbackView } from './feedback.tsx';
import { grading } from './grading.ts';
import { checkPageText } from './words.ts';

export function Page(): JSX.Element {
  const view = choiceSetting('view', words(shellText).view, ['student', 'class']);
  return (
    <>
      <Tabs view={view} labels={words(checkPageText).views} />
      {view.value === 'class' ? <WholeClass /> : <OneSolution />}
    </>
  );
}

function OneSolution(): JSX.Element {
  const page = words(checkPageText);
  const [source, setSource] = useStored('solution');
  const job = useJob<Results>();
  const check = (file: File): void =>
    job.start(async (signal, report) => {
      const results = await grading([fileHandIn(file.name, file)])(signal, report);
      const text = results.submissions[0]?.program[0]?.text;
      if (text !== undefined && file !== typed) setSource(text);
      return results;
    });
  const typed = new File([source], 'solution.py');
  const { result } = job;
  const graded = result?.submissions[0];
  const feedback = result && graded && feedbackOf(graded, result.parts, language.value);
  const isCurrent = (graded?.program[0]?.text ?? source) === source;

  return (
    <>
      <section class="card">
        <p>{page.intro}</p>
        <Editor
          label={words(gradingText).yourCode}
          source={source}
          onSource={setSource}
          faultyLines={graded && isCurrent ? faultyLines(graded, 0) : []}
        />
        <DropZone
          label={page.dropFile}
          accept=".py,.ipynb,.txt"
          onFiles={([file]) => file && check(file)}
        />
        <div>
          <button class="primary" disabled={!source.trim()} onClick={() => check(typed)}>
            {page.check}
          </button>
        </div>
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
      </section>
      <div class="live" role="status">
        {feedback &&
          (graded.verdict.kind === 'judged' ? (
            <h2>{feedback.summary}</h2>
          ) : (
            <p class="notice">{feedback.summary}</p>
          ))}
      </div>
      {feedback && !isCurrent && <p class="notice">{page.changed}</p>}
      {feedback && <FeedbackView {...feedback} />}
      {feedback && <p class="quiet">{checkedLine(result, language.value)}</p>}
    </>
  );
}
