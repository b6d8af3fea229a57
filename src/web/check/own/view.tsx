import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DRIVER } from '../../../assignments/own/assignment.ts';
import { EXAMPLE } from '../../../assignments/own/folder/example.ts';
import { readFolder, type FileName, type Folder } from '../../../assignments/own/folder/folder.ts';
import { writeHandout } from '../../../assignments/own/handout.ts';
import { Runner } from '../../../assignments/own/judging/runner.ts';
import { rehearse, type Rehearsal } from '../../../assignments/own/rehearsal.ts';
import type { Problem } from '../../../errors/error.ts';
import { PATIENCE_MS } from '../../../grading/judge-all.ts';
import { closing } from '../../../remote/remote.ts';
import { Complaint, JobStatus } from '../../parts/controls.tsx';
import type { Dropped } from '../../parts/dropped.ts';
import { Editor } from '../../parts/editor.tsx';
import { downloadZip, DropZone } from '../../parts/files.tsx';
import { asProblem, useJob } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';
import { shellText } from '../../words.ts';
import { openPython } from '../../workers/python.ts';
import { markBy } from '../class/actions.ts';
import { Statement } from '../student/statement.tsx';
import { asDropped, draft, keepDraft, textsOf, type Texts } from './draft.ts';
import { fileStem, Handout } from './handout.tsx';
import { Outcomes } from './outcomes.tsx';
import { SHIPPED } from './shipped.ts';
import { authorText } from './words.ts';

interface Made {
  /** The texts that it was made from. */
  readonly from: string;
  readonly rehearsal: Rehearsal;
  readonly handout?: string;
}

const folderOf = (texts: Texts): Folder => readFolder({ path: '', texts });

export function OwnAssignment(): JSX.Element {
  const text = words(authorText);
  const texts = draft();
  const [chosen, setChosen] = useState<FileName>('assignment.yaml');
  const [earlier, setEarlier] = useState<Texts>();
  const [refusal, setRefusal] = useState<Problem>();
  const job = useJob<Made>('own');
  const name = chosen in texts ? chosen : 'assignment.yaml';
  const { value: folder } = attempt(() => folderOf(texts));
  const from = JSON.stringify(texts);
  const made = job.result?.from === from ? job.result : undefined;
  const mistake = job.state.phase === 'failed' ? lineIn(job.state.problem) : undefined;

  const make = (hasHandout: boolean): void =>
    job.start((signal, report) =>
      closing(openPython(DRIVER), signal, async (python): Promise<Made> => {
        const runner = new Runner(python, PATIENCE_MS.alone);
        try {
          const rehearsal = made?.rehearsal ?? (await rehearse(folderOf(texts), runner, report));
          return {
            from,
            rehearsal,
            ...(hasHandout && { handout: await writeHandout(rehearsal, runner, report) }),
          };
        } catch (error) {
          const { file } = lineIn(asProblem(error)) ?? {};
          if (file) setChosen(file);
          throw error;
        }
      }),
    );
  const replace = (other: Texts): void => {
    setEarlier(other === earlier ? undefined : (earlier ?? texts));
    setRefusal(undefined);
    keepDraft(other);
    job.clear();
  };
  const open = (dropped: readonly Dropped[]): void =>
    void textsOf(dropped).then(replace, (error: unknown) => setRefusal(asProblem(error)));

  return (
    <div class="workbench author">
      <div class="stack">
        <p>{text.intro}</p>
        <div class="row files" role="group" aria-label={text.files}>
          {(Object.keys(texts) as FileName[]).sort().map((one) => (
            <button key={one} aria-pressed={one === name} onClick={() => setChosen(one)}>
              {one}
            </button>
          ))}
        </div>
        <p class="quiet">
          {text.about[name.startsWith('statement') ? 'statement.md' : (name as 'starter.py')]}
        </p>
        <Editor
          key={name}
          label={name}
          isPlain={!name.endsWith('.py')}
          source={texts[name] ?? ''}
          onSource={(source) => {
            setEarlier(undefined);
            keepDraft({ ...texts, [name]: source });
          }}
          onDropped={open}
          faultyLines={mistake?.file === name ? [mistake.line] : []}
        />
        <section class="card">
          <h2>{text.other}</h2>
          <div class="row">
            {[words(EXAMPLE), ...SHIPPED].map((one) => (
              <button onClick={() => replace(one)}>{words(folderOf(one).task).title}</button>
            ))}
          </div>
          <DropZone label={text.drop} accept=".zip,.yaml,.yml,.py,.md" onDropped={open} />
          <Complaint problem={refusal} />
          {earlier && (
            <p class="row notice">
              {text.replaced} <button onClick={() => replace(earlier)}>{text.putBack}</button>
            </p>
          )}
        </section>
      </div>
      <div class="stack">
        <div class="row">
          <button class="primary" onClick={() => make(false)}>
            {text.test}
          </button>
          <button onClick={() => make(true)}>{text.handOut}</button>
          <button
            onClick={() => void downloadZip(`${fileStem(folder?.title ?? '')}.zip`, filesIn(texts))}
          >
            {text.download}
          </button>
          <a
            class="button"
            href={hrefOf('check', { view: 'class' })}
            onClick={() => markBy(asDropped(texts))}
          >
            {text.markClass}
          </a>
        </div>
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
        {job.result && !made && <p class="quiet">{text.changed}</p>}
        {made?.handout && <Handout title={made.rehearsal.folder.title} content={made.handout} />}
        {made && <Outcomes rehearsal={made.rehearsal} />}
        {!made && folder && <Statement {...words(folder.task)} />}
      </div>
    </div>
  );
}

function filesIn(texts: Texts): { name: string; content: string }[] {
  return Object.entries(texts).map(([name, content]) => ({ name, content }));
}

function lineIn({ values }: Problem): { file: FileName; line: number } | undefined {
  const { file, line } = values as { file?: FileName; line?: number };
  return file && line ? { file, line } : undefined;
}
