// Files that a student handed in and Raadlab cannot read, for the teacher to open.

import type { JSX } from 'preact';
import { ASSIGNMENTS } from '../../../assignments/index.ts';
import { RaadlabError } from '../../../errors/error.ts';
import { filesIn, readBatches } from '../../../grading/intake/read-batches.ts';
import type { Graded } from '../../../grading/results.ts';
import { LIMITS, requireSize } from '../../../limits.ts';
import { JobStatus } from '../../parts/controls.tsx';
import { handInOf } from '../../parts/dropped.ts';
import { download } from '../../parts/files.tsx';
import { useJob } from '../../state/job.ts';
import { words } from '../../state/language.ts';
import type { Desk, StudentProps } from './desk.ts';
import { classText } from './words.ts';

export function Documents({ desk, graded }: StudentProps): JSX.Element | null {
  const job = useJob();
  if (desk.files.value.drops.length === 0) return null;
  return (
    <>
      <div class="row">
        {graded.files.map((path) => (
          <button
            key={path}
            onClick={() => job.start((signal) => open(desk, graded, path, signal))}
          >
            {words(classText).open(nameIn(path))}
          </button>
        ))}
      </div>
      <JobStatus job={job} />
    </>
  );
}

/** As a download: shown from this site's own address, a student's file could reach the class. */
async function open(desk: Desk, graded: Graded, path: string, signal: AbortSignal): Promise<void> {
  const reader = { name: path, traits: ASSIGNMENTS[0].traits, countStudents: () => 0, signal };
  for (const drop of desk.files.value.drops) {
    const all = filesIn(await readBatches(drop.map(handInOf), reader));
    const own = all.filter((file) => graded.files.includes(file.path)).map(({ stored }) => stored);
    const file = all.find((one) => one.path === path)?.stored;
    // Another export may have someone else's file at this path.
    if (!file || own.reduce((sum, { size }) => sum + size, 0) !== graded.bytes) continue;
    if (file.problem) throw new RaadlabError(file.problem.code, file.problem.values);
    requireSize(path, file.size, LIMITS.classBytes);
    download(nameIn(path), new Uint8Array(await file.read()));
    return;
  }
  throw new RaadlabError('export-not-here', { path });
}

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
