// No mark comes from the clock. The clock only protects the run: when it fires, the work is tried
// again, alone and with more time, and after that it is not judged.

import { closing } from '../remote/remote.ts';
import { CouldNotRun } from '../runtimes/could-not-run.ts';
import type { Program } from '../runtimes/source.ts';
import type { Judge, OnPart } from './assignment.ts';
import type { Verdict } from './verdict.ts';

/** How long a runtime may give no sign of life. Counted steps give many signs a second. */
export const PATIENCE_MS = { first: 5000, alone: 20_000 };

/** Each runtime takes a few hundred megabytes, and starting one as long as judging several files. */
const MOST_JUDGES = 8;
const PROGRAMS_PER_JUDGE = 4;

export interface Bench {
  readonly openJudge: () => Judge;
  readonly cores: number;
  readonly signal?: AbortSignal | undefined;
  readonly onVersion: (version: string) => void;
  readonly onPart?: OnPart | undefined;
  readonly onVerdict: (index: number, verdict: Verdict) => void;
}

/** Gives each program a verdict, in any order. After an abort it throws, and no more come. */
export async function judgeAll(programs: readonly Program[], bench: Bench): Promise<void> {
  const wanted = Math.min(bench.cores, MOST_JUDGES, programs.length / PROGRAMS_PER_JUDGE);
  const judges = Array.from({ length: Math.max(1, Math.ceil(wanted)) }, bench.openJudge);
  const all = { close: () => judges.forEach((judge) => judge.close()) };

  await closing(all, bench.signal, async () => {
    const [first, ...others] = await started(judges, bench);
    const waiting = programs.entries();
    const again: [number, Program][] = [];
    await Promise.all(
      [first, ...others].map(async (judge) => {
        for (const [index, program] of waiting) {
          const outcome = await attempt(judge, program, PATIENCE_MS.first, bench);
          if (outcome instanceof CouldNotRun && outcome.mayPass) again.push([index, program]);
          else bench.onVerdict(index, verdictOf(outcome));
        }
      }),
    );

    for (const judge of others) judge.close();
    for (const [index, program] of again)
      bench.onVerdict(index, verdictOf(await attempt(first, program, PATIENCE_MS.alone, bench)));
  });
}

/** A machine that is short of memory may start some runtimes and not others. One is enough. */
async function started(judges: readonly Judge[], bench: Bench): Promise<[Judge, ...Judge[]]> {
  const starts = await Promise.allSettled(
    judges.map(async (judge) => bench.onVersion(await judge.version())),
  );
  const [first, ...others] = judges.filter((_, index) => starts[index]?.status === 'fulfilled');
  if (first) return [first, ...others];
  throw (starts[0] as PromiseRejectedResult).reason;
}

async function attempt(
  judge: Judge,
  program: Program,
  patienceMs: number,
  { onPart }: Bench,
): Promise<Verdict | CouldNotRun> {
  try {
    return { kind: 'judged', ...(await judge.judge(program, patienceMs, onPart)) };
  } catch (error) {
    if (error instanceof CouldNotRun) return error;
    throw error;
  }
}

function verdictOf(outcome: Verdict | CouldNotRun): Verdict {
  return outcome instanceof CouldNotRun
    ? { kind: 'not-judged', problem: outcome.problem }
    : outcome;
}
