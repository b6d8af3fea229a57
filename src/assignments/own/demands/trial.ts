import type { Runner } from '../judging/runner.ts';
import type { Answer } from '../key.ts';
import type { Breach, Shortfall } from './breach.ts';
import { conductFor, hold, type Held } from './holds.ts';
import { breachOf } from './names.ts';

interface Tried extends Pick<Held, 'method' | 'failure' | 'crashes' | 'seeds' | 'runs'> {
  /** Says which questions were taken for idle. */
  readonly answer: Answer;
}

const unmet = (breach: Breach | undefined): Shortfall | null =>
  breach ? { kind: 'unmet', breach } : null;

export async function tryDemand(asked: Answer, runner: Runner, seed: string): Promise<Tried> {
  if (asked.names) {
    const failure = unmet(breachOf(asked.names, await runner.mentions()));
    return { answer: asked, method: 'exact', failure, crashes: [], seeds: [], runs: 0 };
  }

  const plain = await hold(asked, runner, seed);
  const conduct = await conductFor(plain, asked, runner);
  const answer = { ...asked, ...conduct };
  const { method, failure, crashes, seeds, runs, results } = conduct
    ? await hold(answer, runner, seed)
    : plain;
  const [result = null] = results;
  const isStuck = answer.varies && results.length === 1;
  const stuck = unmet(isStuck ? { kind: 'never-varies', result } : undefined);
  return { answer, method, failure: failure ?? stuck, crashes, seeds, runs };
}
