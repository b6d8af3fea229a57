import type { JSX } from 'preact';
import { judge, type Verdict } from '../../assignments/higher-lower/judge.ts';
import { RaadlabError } from '../../errors/error.ts';
import { decodeText } from '../../formats/decode.ts';
import { checkText } from '../../grading/words.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { JobStatus, Tabs } from '../parts/controls.tsx';
import { Editor } from '../parts/editor.tsx';
import { bytesOf, DropZone } from '../parts/files.tsx';
import { useJob } from '../state/job.ts';
import { words } from '../state/language.ts';
import { choiceSetting } from '../state/settings.ts';
import { useStored } from '../state/storage.ts';
import { shellText } from '../words.ts';
import { withPythons } from '../workers/python.ts';
import { WholeClass } from './class.tsx';
import { Feedback } from './feedback.tsx';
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
  const [text, page] = [words(checkText), words(checkPageText)];
  const [source, setSource] = useStored('solution');
  const job = useJob<{ verdict: Verdict; source: string; python: string }>();
  const check = (file?: File): void =>
    job.start(async (signal) => {
      requireSize(file?.name ?? text.yourCode, file?.size ?? source.length, LIMITS.sourceBytes);
      if (file && !/\.(py|txt)$/i.test(file.name))
        throw new RaadlabError('not-python', { files: [file.name] });
      const code = file ? decodeText(await bytesOf(file)) : source;
      setSource(code);
      return withPythons(1, signal, async (python) => ({
        verdict: await judge(python, code),
        source: code,
        python: await python.version(),
      }));
    });
  const { result } = job;
  const isCurrent = result?.source === source;

  return (
    <>
      <section class="card">
        <p>{page.intro}</p>
        <Editor
          label={text.yourCode}
          source={source}
          onSource={setSource}
          faultyLines={isCurrent ? result.verdict.faults.flatMap(({ line }) => line ?? []) : []}
        />
        <DropZone label={page.dropFile} accept=".py,.txt" onFiles={([file]) => check(file)} />
        <div>
          <button class="primary" disabled={!source.trim()} onClick={() => check()}>
            {page.check}
          </button>
        </div>
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
      </section>
      <div class="live" role="status">
        {result && <h2>{text.score(result.verdict.score)}</h2>}
      </div>
      {result && !isCurrent && <p class="notice">{page.changed}</p>}
      {result && <Feedback verdict={result.verdict} source={result.source} />}
      {result && <p class="quiet">{text.checked(1, result.python)}</p>}
    </>
  );
}
