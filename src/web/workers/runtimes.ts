import { RaadlabError } from '../../errors/error.ts';
import type { Assignment } from '../../grading/assignment.ts';
import type { Runtimes } from '../../runtimes/runtimes.ts';
import { openPython } from './python.ts';

export const BROWSER_RUNTIMES: Runtimes = {
  python: openPython,
  csharp() {
    throw new RaadlabError('terminal-only', { runtime: 'C#', file: '' });
  },
};

export function runsInBrowser(runtime: Assignment['runtime']): boolean {
  return runtime === 'Python';
}

/** `file` is what was dropped, for the command that does the job. */
export function requireRunsInBrowser({ runtime }: Assignment, file: string): void {
  if (!runsInBrowser(runtime)) throw new RaadlabError('terminal-only', { runtime, file });
}
