// No mark comes from the clock. The clock only protects the run: when it fires, the work is tried
// again, alone and with more time, and after that it is not judged.

import { closing } from '../remote/remote.ts';
import { CouldNotRun } from '../runtimes/could-not-run.ts';
import type { Program } from '../runtimes/source.ts';
import type { Judge, OnPart } from './assignment.ts';
import { holdsFor, withCopies, type Copies } from './copies.ts';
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
  const waiting = withCopies(programs);
  const wanted = Math.min(bench.cores, MOST_JUDGES, waiting.length / PROGRAMS_PER_JUDGE);
  const judges = Array.from({ length: Math.max(1, Math.ceil(wanted)) }, bench.openJudge);
  const all = { close: () => judges.forEach((judge) => judge.close()) };

  await closing(all, bench.signal, async () => {
    const [first, ...others] = await started(judges, bench);
    const again: Copies[] = [];
    await Promise.all(
      [first, ...others].map(async (judge) => {
        for (let copies; (copies = waiting.shift());) {
          const outcome = await attempt(judge, copies[0].program, PATIENCE_MS.first, bench);
          if (outcome instanceof CouldNotRun && outcome.mayPass) again.push(copies);
          else waiting.push(...handOut(verdictOf(outcome), copies, bench));
        }
      }),
    );

    for (const judge of others) judge.close();
    for (const copies of again) {
      const outcome = await attempt(first, copies[0].program, PATIENCE_MS.alone, bench);
      again.push(...handOut(verdictOf(outcome), copies, bench));
    }
  });
}

/** Returns the copies that need a verdict of their own after all. */
function handOut(verdict: Verdict, copies: Copies, { onVerdict, signal }: Bench): Copies[] {
  const left: Copies[] = [];
  for (const copy of copies) {
    signal?.throwIfAborted();
    if (holdsFor(verdict, copies[0].program, copy.program)) onVerdict(copy.index, verdict);
    else left.push([copy]);
  }
  return left;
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
  return outcome instanceof CouldNotRun ? { kind: 'not-judged', ...outcome.hindrance } : outcome;
}
