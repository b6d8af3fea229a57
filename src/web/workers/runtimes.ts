import { RaadlabError } from '../../errors/error.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { CSHARP_RUNTIME } from '../../runtimes/csharp/csharp.ts';
import type { Runtimes } from '../../runtimes/runtimes.ts';
import { openPython } from './python.ts';

export const BROWSER_RUNTIMES: Runtimes = {
  python: openPython,
  csharp() {
    throw new RaadlabError('terminal-only', { runtime: CSHARP_RUNTIME.name, file: '' });
  },
};

/** `file` is what was dropped, for the command that does the job. */
export function requireRunsInBrowser({ runtime }: Assignment, file: string): void {
  if (!runtime.runsInBrowser)
    throw new RaadlabError('terminal-only', { runtime: runtime.name, file });
}
