import { afterAll } from 'vitest';
import { HIGHER_LOWER } from '../../src/assignments/higher-lower/assignment.ts';
import type { Judge } from '../../src/grading/assignment.ts';
import { classReport } from '../../src/grading/reports/json.ts';
import type { Results } from '../../src/grading/results.ts';
import type { Verdict } from '../../src/grading/verdict.ts';
import { NODE_RUNTIMES } from '../../src/node/runtimes.ts';
import { CouldNotRun } from '../../src/runtimes/could-not-run.ts';
import type { Runtimes } from '../../src/runtimes/runtimes.ts';
import type { Program } from '../../src/runtimes/source.ts';

const PATIENCE_MS = 60_000;

export const programOf = (work: string | Record<string, string>): Program =>
  Object.entries(typeof work === 'string' ? { 'hl.py': work } : work).map(([name, text]) => ({
    path: name,
    name,
    text,
  }));

async function verdictOf(judge: Judge, program: Program): Promise<Verdict> {
  try {
    return { kind: 'judged', ...(await judge.judge(program, PATIENCE_MS)) };
  } catch (error) {
    if (error instanceof CouldNotRun) return { kind: 'not-judged', problem: error.problem };
    throw error;
  }
}

/** One judge for a whole test file. It gives what `check --json` says of a program, and the results. */
export function judgeForFile(runtimes: Runtimes = NODE_RUNTIMES, assignment = HIGHER_LOWER) {
  const judge = assignment.openJudge(runtimes);
  afterAll(() => judge.close());
  return async (work: string | Record<string, string> | Program) => {
    const program = Array.isArray(work) ? (work as Program) : programOf(work as string);
    const verdict = await verdictOf(judge, program);
    const graded = {
      student: 'Bo',
      key: '',
      origin: { export: '', layout: 'files', exercise: null },
      change: null,
      id: null,
      file: null,
      files: [],
      candidates: [],
      bytes: 0,
      adjustment: null,
      revision: null,
      program,
      verdict,
    };
    const results: Results = {
      assignment: assignment.name,
      edition: '',
      credit: assignment.credit,
      parts: assignment.parts,
      runtime: { name: assignment.runtime.name, version: '' },
      layout: 'files',
      isLayoutForced: false,
      similar: [],
      lapsed: [],
      otherLayouts: [],
      skipped: [],
      superseded: [],
      submissions: [graded],
    };
    return { ...classReport(results, 'en').submissions[0]!, results };
  };
}
