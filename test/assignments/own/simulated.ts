// The real procedure for a sampled case, with functions in the place of Python.

import { MOST_RUNS, planFor } from '../../../src/assignments/own/comparing/plan.ts';
import { profileOf, type Profile } from '../../../src/assignments/own/comparing/profile.ts';
import { aspectsIn, counted, Tally } from '../../../src/assignments/own/comparing/tally.ts';
import type { Runner } from '../../../src/assignments/own/judging/runner.ts';
import { tryCase } from '../../../src/assignments/own/judging/trial.ts';
import type { Answer } from '../../../src/assignments/own/key.ts';
import type { Outcome } from '../../../src/assignments/own/outcome.ts';
import type { Random } from '../../../src/random/random.ts';

type Draw = () => Outcome;

export const uniformFrom = (random: Random) => () => random.randint(0, 2 ** 32 - 1) / 2 ** 32;

/** Judges work against one sample of the model, as one of an assignment's twenty cases. */
export function simulatedVerdict(model: Draw) {
  const drawn = (draw: Draw, length: number) => Array.from({ length }, draw);
  const tally = new Tally(aspectsIn(counted(drawn(model, 1000))));
  const profiles: Profile[] = [];
  const grown = (stage: number) =>
    profileOf(
      tally.add(counted(drawn(model, planFor(MOST_RUNS).stages[stage]! - tally.runs))),
      false,
    );
  const answer = {
    law: null,
    mostRuns: MOST_RUNS,
    profileAt: (stage: number) => Promise.resolve((profiles[stage] ??= grown(stage))),
  } as unknown as Answer;

  return async (work: Draw) => {
    const sample = (_case: unknown, _seed: string, runs: number) =>
      Promise.resolve({
        outcomes: drawn(work, runs),
        crashes: [],
        seeds: [],
        steps: runs,
        trouble: null,
      });
    const runner = { sample } as unknown as Runner;
    const { failure, runs } = await tryCase(answer, {
      runner,
      reopen: () => Promise.resolve(),
      cases: 20,
      seed: '',
    });
    return { isRight: !failure, runs };
  };
}
