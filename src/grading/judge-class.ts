import type { FaultCode } from '../assignments/higher-lower/faults.ts';
import { judge, type Verdict } from '../assignments/higher-lower/judge.ts';
import type { Submission } from '../check/class/roster.ts';
import type { Python } from '../runtimes/python/python.ts';

export type Graded = Submission & Verdict;

/** Each Python takes a few hundred megabytes, and starting one as long as judging several files. */
const MOST_PYTHONS = 8;
const SUBMISSIONS_PER_PYTHON = 4;

export function pythonsFor(submissions: readonly Submission[], cores: number): number {
  return Math.min(cores, MOST_PYTHONS, Math.ceil(submissions.length / SUBMISSIONS_PER_PYTHON));
}

/** Judges every submission, on as many Pythons at once as are given. The order stays. */
export async function judgeClass(
  pythons: readonly Python[],
  submissions: readonly Submission[],
  report: (share: number) => void,
): Promise<Graded[]> {
  const graded = new Array<Graded>(submissions.length);
  const waiting = submissions.entries();
  let done = 0;
  await Promise.all(
    pythons.map(async (python) => {
      for (const [index, submission] of waiting) {
        graded[index] = { ...submission, ...(await judge(python, submission.source)) };
        report(++done / submissions.length);
      }
    }),
  );
  return graded;
}

/** Who has each fault, the commonest fault first. */
export function byFault(graded: readonly Graded[]): [FaultCode, Graded[]][] {
  const codes = new Set(graded.flatMap(({ faults }) => faults.map(({ code }) => code)));
  return [...codes]
    .map((code): [FaultCode, Graded[]] => [
      code,
      graded.filter(({ faults }) => faults.some((fault) => fault.code === code)),
    ])
    .sort(([, a], [, b]) => b.length - a.length);
}
