import { afterAll } from 'vitest';
import { stringify } from 'yaml';
import { ownAssignment, ownOf, type Own } from '../../../src/assignments/own/assignment.ts';
import { readFolder } from '../../../src/assignments/own/folder/folder.ts';
import type { CodeLanguage } from '../../../src/assignments/own/languages/language.ts';
import { DRIVER, PYTHON } from '../../../src/assignments/own/languages/python/python.ts';
import type { Gloss } from '../../../src/grading/verdict.ts';
import { openPython } from '../../../src/node/python.ts';
import { CouldNotRun } from '../../../src/runtimes/could-not-run.ts';
import type { Runtimes } from '../../../src/runtimes/runtimes.ts';
import { programOf } from '../../support/judging.ts';

const PATIENCE_MS = 60_000;

type Case = string | Record<string, unknown>;

/** A folder with one part for each case, named 1, 2 and so on. The first case stands on line 6. */
export const folderOf = (solution: string, ...cases: Case[]) => folderIn(PYTHON, solution, cases);

/** `top` holds keys such as `words`. */
export function folderIn(language: CodeLanguage, solution: string, cases: Case[], top = {}) {
  const parts = cases.map((one, at) => ({ name: `${at + 1}`, points: 1, cases: [one] }));
  const texts = {
    'assignment.yaml': stringify({ title: 'Try', ...top, parts }),
    [language.files.model]: solution,
    'statement.md': 'Do it.',
  };
  return readFolder({ path: 'try/', texts });
}

/** One Python for a whole test file. */
export function sharedPython() {
  const python = openPython(DRIVER);
  afterAll(() => python.close());
  return markingIn(PYTHON, { python: () => python } as unknown as Runtimes);
}

export function markingIn(language: CodeLanguage, runtimes: Runtimes) {
  const markerOf =
    (own: Own, seed?: string, glosses?: readonly Gloss[]) =>
    async (work: string | Record<string, string>) => {
      const judge = ownAssignment(own, seed).openJudge(runtimes, glosses);
      let unknown: readonly Gloss[] = [];
      const findings = await judge.judge(programOf(work), PATIENCE_MS).catch((error) => {
        if (!(error instanceof CouldNotRun)) throw error;
        if (error.problem.code === 'unknown-wording') unknown = error.problem.values.sentences;
        return { faults: [], notes: [], reason: error.problem.code };
      });
      const {
        faults,
        notes,
        comparisons = [],
        reason,
      } = { comparisons: undefined, reason: undefined, ...findings };
      return {
        faults,
        reason,
        unknown,
        failed: reason ? [reason] : [...new Set(faults.flatMap(({ parts }) => parts))],
        notes: notes.map(({ code, place }) => [code, place?.line].filter(Boolean).join(' ')),
        methods: comparisons.map(({ method }) => method),
        runs: comparisons.map(({ runs }) => runs),
        told: faults.map(({ explanation }) => explanation.en.message),
      };
    };
  return {
    runner: language.start(runtimes).runner(PATIENCE_MS),
    runtimes,
    markerOf,
    marker: (solution: string, ...cases: Case[]) =>
      markerOf(ownOf(folderIn(language, solution, cases))),
  };
}
