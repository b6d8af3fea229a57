import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  languageOf,
  readFolder,
  type FileName,
  type Folder,
} from '../../../assignments/own/folder/folder.ts';
import { HANDOUT_EXTENSION, writeHandout } from '../../../assignments/own/handout.ts';
import type { EditsReport } from '../../../assignments/own/languages/edit.ts';
import { rehearse, type Rehearsal } from '../../../assignments/own/rehearsal.ts';
import { tryEdits } from '../../../assignments/own/rehearsing/edits.ts';
import type { Problem } from '../../../errors/error.ts';
import { PATIENCE_MS } from '../../../grading/judge-all.ts';
import { closing } from '../../../remote/remote.ts';
import { JobStatus } from '../../parts/controls.tsx';
import { downloadZip, fileStem } from '../../parts/files.tsx';
import { InView } from '../../parts/in-view.tsx';
import { asProblem, useJob } from '../../state/job.ts';
import { explain, words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { attempt } from '../../state/settings.ts';
import { shellText } from '../../words.ts';
import { BROWSER_RUNTIMES } from '../../workers/runtimes.ts';
import { InTerminal } from '../in-terminal.tsx';
import { markBy } from '../class/taking-in.ts';
import { openDraft } from './desk.ts';
import type { Draft } from './drafts.ts';
import { Files } from './files.tsx';
import { Handout } from './handout.tsx';
import { DraftList } from './list.tsx';
import { Others } from './others.tsx';
import { Outcomes } from './outcomes.tsx';
import './own.css';
import { Cautions, Preview } from './preview.tsx';
import { Survivors } from './survivors.tsx';
import { asDropped, filesIn, titleOf, withBlanks, type Texts } from './texts.ts';
import { authorText } from './words.ts';

interface Made {
  /** The texts that it was made from. */
  readonly from: string;
  readonly rehearsal: Rehearsal;
  readonly handout?: string;
  readonly edited?: EditsReport;
}

const folderOf = (texts: Texts): Folder => readFolder({ path: '', texts });

export function OwnAssignment(): JSX.Element {
  const draft = openDraft();
  return (
    <>
      <p>{words(authorText).intro}</p>
      <DraftList current={draft} />
      <Workbench key={draft.id} draft={draft} />
    </>
  );
}

function Workbench({ draft }: { draft: Draft }): JSX.Element {
  const text = words(authorText);
  const { texts } = draft;
  const [chosen, setChosen] = useState<FileName>('assignment.yaml');
  const job = useJob<Made>(`own ${draft.id}`);
  const name = chosen in withBlanks(texts) ? chosen : 'statement.md';
  const { runtime } = languageOf(texts);
  const stem = fileStem(titleOf(texts) ?? '');
  const from = JSON.stringify(texts);
  const { value: folder, problem } = useMemo(() => attempt(() => folderOf(texts)), [from]);
  const made = job.result?.from === from ? job.result : undefined;
  const failure = job.state.phase === 'failed' ? job.state.problem : undefined;
  const mistake = failure && lineIn(failure);
  const cautions = folder && <Cautions draft={draft} folder={folder} onEdit={setChosen} />;
  // An error is about the text as it was, and its line may be another one now.
  useLayoutEffect(() => {
    if (failure) job.clear();
  }, [from]);

  const make = (extra?: 'handout' | 'edits'): void =>
    job.start(async (signal, report): Promise<Made> => {
      try {
        const read = folderOf(texts);
        return await closing(read.language.start(BROWSER_RUNTIMES), signal, async (engine) => {
          const runner = engine.runner(PATIENCE_MS.alone);
          const rehearsal = made?.rehearsal ?? (await rehearse(read, runner, report));
          return {
            from,
            rehearsal,
            ...(extra === 'handout' && { handout: await writeHandout(rehearsal, runner, report) }),
            ...(extra === 'edits' && { edited: await tryEdits(rehearsal, runner, report) }),
          };
        });
      } catch (error) {
        const { file } = lineIn(asProblem(error)) ?? {};
        if (file) setChosen(file);
        throw error;
      }
    });

  const save = (
    <button onClick={() => void downloadZip(`${stem}.zip`, filesIn(texts))}>{text.download}</button>
  );
  return (
    <div class="workbench author">
      <Files
        draft={draft}
        name={name}
        faultyLines={mistake?.file === name ? [mistake.line] : []}
        onChoose={setChosen}
      />
      <div class="stack results">
        {runtime.runsInBrowser ? (
          <div class="row">
            <button class="primary" onClick={() => make()}>
              {text.test}
            </button>
            <button onClick={() => make('edits')}>{text.edits}</button>
            <button onClick={() => make('handout')}>{text.handOut}</button>
            {save}
            <a
              class="button"
              href={hrefOf('check', { view: 'class' })}
              onClick={() => markBy(asDropped(texts))}
            >
              {text.markClass}
            </a>
          </div>
        ) : (
          <InTerminal
            why={text.inTerminal(runtime.name)}
            commands={[
              `assignment test ${stem}.zip`,
              `assignment handout ${stem}.zip --out ${stem}${HANDOUT_EXTENSION}`,
              `check class.zip --assignment ${stem}.zip --out results`,
            ]}
            then={text.thenDrop}
          >
            {save}
          </InTerminal>
        )}
        <JobStatus job={job} busy={words(shellText).pythonBusy} />
        {job.result && !made && <p class="quiet">{text.changed}</p>}
        {problem && !failure && <p class="notice">{explain(problem)}</p>}
        {made ? (
          <InView of={made}>
            {cautions}
            {made.handout && <Handout title={made.rehearsal.folder.title} content={made.handout} />}
            {made.edited && (
              <Survivors report={made.edited} file={made.rehearsal.folder.language.files.model} />
            )}
            <Outcomes rehearsal={made.rehearsal} />
          </InView>
        ) : (
          cautions
        )}
        {folder && <Preview key={name} folder={folder} editing={name} />}
      </div>
      <Others />
    </div>
  );
}

function lineIn({ values }: Problem): { file: FileName; line: number } | undefined {
  const { file, line } = values as { file?: FileName; line?: number };
  return file && line ? { file, line } : undefined;
}
