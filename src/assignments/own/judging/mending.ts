// Once the mark is settled, the language may try small changes to the work, to find the line at fault.

import type { Tried } from '../../retrying.ts';
import type { Answer } from '../key.ts';
import type { Finding } from './diagnosis.ts';
import { tryWithLeeway } from './leeway.ts';
import type { Diagnosis, Examiner } from './runner.ts';
import type { Bench } from './trial.ts';

interface Failed {
  readonly answer: Answer;
  readonly finding: Finding;
}

/** `failed`, with a better diagnosis wherever one change makes the case pass. */
export async function withMends<One extends Failed>(
  failed: readonly One[],
  passed: readonly Answer[],
  examiner: Examiner,
  bench: Bench,
): Promise<One[]> {
  const checks = [
    ...failed.map(({ answer, finding: { cause, code } }) => checkOf(answer, cause?.kind ?? code)),
    ...passed.map((answer) => checkOf(answer, null)),
  ];
  const answers = checks.map(({ answer }) => answer);
  const mends = await examiner.mend?.(checks, async (program) => {
    const reopen = () => bench.runner.open(program, answers);
    const opened = await reopen();
    return async ({ answer }) =>
      !(await opened.examiner.obstacleTo(answer)) &&
      !(await tryWithLeeway(answer, { ...bench, reopen })).failure;
  });
  return failed.map((one, at) => ({ ...one, finding: withMend(one.finding, mends?.[at]) }));
}

/** A diagnosis of another line gives way. A plain difference from the model is still worth telling. */
function withMend(finding: Finding, mend: Diagnosis | undefined): Finding {
  if (!mend) return finding;
  const { told, ...found } = mend;
  return {
    ...finding,
    ...found,
    ...(finding.told && !finding.explanation ? { told } : { advice: told }),
  };
}

function checkOf(answer: Answer, failure: string | null): Tried & { answer: Answer } {
  return { answer, names: answer.needs, failure };
}
