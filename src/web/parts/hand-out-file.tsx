import type { JSX } from 'preact';
import { oneFile, type Handed } from '../../formats/one-file.ts';
import { isOneFile, readFile } from '../one-file/files.ts';
import { useJob } from '../state/job.ts';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { JobStatus } from './controls.tsx';
import { download, fileStem } from './files.tsx';

/** What a link shows, as one HTML file that needs no host. */
export function HandOutFile({ handed }: { handed: Handed }): JSX.Element {
  const text = words(shellText).handOut;
  const job = useJob();
  const save = (): void =>
    job.start(async (signal) => {
      const html = await oneFile(readFile, handed);
      if (!signal.aborted) download(`${fileStem(handed.title)}.html`, html);
    });
  return (
    <div class="stack tight">
      <div>
        <button
          class={isOneFile ? 'primary' : undefined}
          disabled={job.state.phase === 'running'}
          onClick={save}
        >
          {text.asFile}
        </button>
      </div>
      <small class="quiet">{text.aboutFile}</small>
      <JobStatus job={job} />
    </div>
  );
}
