import type { Bench, Trial } from '../judging/trial.ts';
import type { Answer } from '../key.ts';
import type { Breach } from './breach.ts';
import { hold, idleIn } from './holds.ts';
import { breachOf } from './names.ts';

/** The trial's `answer` says which questions were taken for idle. */
export async function tryDemand(asked: Answer, { runner, seed }: Bench): Promise<Trial> {
  const unmet = (breach: Breach | undefined): Trial['failure'] =>
    breach ? { kind: 'unmet', breach } : null;
  const rest = { isCutShort: false, last: null };
  if (asked.names) {
    const failure = unmet(breachOf(asked.names, await runner.mentions()));
    return { ...rest, answer: asked, method: 'exact', failure, crashes: [], seeds: [], runs: 0 };
  }

  const plain = await hold(asked, runner, seed);
  const idle = await idleIn(plain, asked, runner);
  const answer = idle ? { ...asked, idle } : asked;
  const { method, failure, crashes, seeds, runs, results } = idle
    ? await hold(answer, runner, seed)
    : plain;
  const [result = null] = results;
  const isStuck = answer.varies && results.length === 1;
  const stuck = unmet(isStuck ? { kind: 'never-varies', result } : undefined);
  return { ...rest, answer, method, failure: failure ?? stuck, crashes, seeds, runs };
}
