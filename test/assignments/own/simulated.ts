// The real procedure for a sampled case, with functions in the place of Python.

import type { Law } from '../../../src/assignments/own/comparing/exact.ts';
import { MOST_RUNS, planFor } from '../../../src/assignments/own/comparing/plan.ts';
import { profileOf, type Profile } from '../../../src/assignments/own/comparing/profile.ts';
import { aspectsIn, counted, Tally } from '../../../src/assignments/own/comparing/tally.ts';
import type { Runner } from '../../../src/assignments/own/judging/runner.ts';
import { tryCase } from '../../../src/assignments/own/judging/trial.ts';
import { profileOfLaw, type Answer } from '../../../src/assignments/own/key.ts';
import type { Outcome } from '../../../src/assignments/own/outcome.ts';
import type { Random } from '../../../src/random/random.ts';

type Draw = () => Outcome;

export const uniformFrom = (random: Random) => () => random.randint(0, 2 ** 32 - 1) / 2 ** 32;

const drawn = (draw: Draw, length: number) => Array.from({ length }, draw);

function growingSample(model: Draw) {
  const { stages } = planFor(MOST_RUNS);
  const tally = new Tally(aspectsIn(counted(drawn(model, 1000))));
  const profiles: Profile[] = [];
  const grown = (stage: number) =>
    profileOf(tally.add(counted(drawn(model, stages[stage]! - tally.runs))), false);
  return (stage: number) => Promise.resolve((profiles[stage] ??= grown(stage)));
}

/** Samples work as one of an assignment's twenty cases, against a law or one sample of the model. */
export function simulatedVerdict(model: Draw | Law) {
  const key =
    typeof model === 'function'
      ? { law: null, profileAt: growingSample(model) }
      : { law: model, profileAt: profileOfLaw(model) };
  const answer = { ...key, mostRuns: MOST_RUNS } as unknown as Answer;

  return async (work: Draw) => {
    const runner = {
      walk: () => Promise.resolve({ law: null, trouble: null }),
      sample: (_case: unknown, _seed: string, runs: number) =>
        Promise.resolve({ outcomes: drawn(work, runs), crashes: [], seeds: [], steps: runs }),
    } as unknown as Runner;
    const bench = { runner, reopen: () => Promise.resolve(), cases: 20, seed: '' };
    const { failure, runs } = await tryCase(answer, bench);
    return { isRight: !failure, runs };
  };
}
