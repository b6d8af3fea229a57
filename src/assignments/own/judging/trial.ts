// Holds the work against the model on one case: exactly where both trees can be walked, else by sampling.

import { CouldNotRun } from '../../../runtimes/could-not-run.ts';
import type { Place } from '../../../runtimes/source.ts';
import { furthestOff, type ExactDifference, type Law } from '../comparing/exact.ts';
import { BUDGET, planFor, type Look } from '../comparing/plan.ts';
import type { Profile } from '../comparing/profile.ts';
import { look, type Difference } from '../comparing/sampled.ts';
import { counted, Tally } from '../comparing/tally.ts';
import { isDemand, type Shortfall } from '../demands/breach.ts';
import { tryDemand } from '../demands/trial.ts';
import type { Answer } from '../key.ts';
import { briefly, troubleWithModel } from '../mistakes.ts';
import { withProof } from './endless.ts';
import type { Batch, Crash, Runner } from './runner.ts';

export type Failure =
  | Shortfall
  | {
      readonly kind: 'exact';
      readonly difference: ExactDifference;
      readonly model: Law;
      readonly work: Law;
    }
  | {
      readonly kind: 'sampled';
      readonly difference: Difference;
      readonly model: Profile;
      readonly work: Tally;
    };

export interface Trial extends Pick<Batch, 'crashes' | 'seeds' | 'runs'> {
  readonly answer: Answer;
  readonly method: 'exact' | 'sampled';
  readonly failure: Failure | null;
  /** Whether sampling ended before it could promise anything, because the work is slow. */
  readonly isCutShort: boolean;
  /** What the last look was at. */
  readonly last: { readonly model: Profile; readonly work: Tally } | null;
}

export interface Bench {
  readonly runner: Runner;
  /** Opens the work again, after the model may have been in its place. */
  readonly reopen: () => Promise<unknown>;
  /** How many cases share the chance of a false alarm. */
  readonly cases: number;
  readonly seed: string;
  /** The loops for which the work has failed a case so far. */
  readonly endless?: readonly Place[];
}

/** The first look is for slow work. Quick work gets more runs before it is told its chances. */
const CHEAP = 2_000_000;

export function tryCase(answer: Answer, bench: Bench): Promise<Trial> {
  return withProof((one) => compare(one, bench), answer, bench);
}

async function compare(answer: Answer, bench: Bench): Promise<Trial> {
  if (isDemand(answer))
    return {
      ...(await tryDemand(answer, bench.runner, bench.seed)),
      isCutShort: false,
      last: null,
    };
  const model = answer.law;
  const walked = model && (await bench.runner.walk(answer));
  if (!walked || !(walked.law ?? walked.trouble)) return sampleCase(answer, bench);

  const { law: work, trouble, crashes, seeds, runs } = walked;
  const difference = work && furthestOff(model, work);
  const failure: Failure | null = trouble
    ? { kind: 'trouble', trouble }
    : difference && { kind: 'exact', difference, model, work };
  return { answer, method: 'exact', failure, crashes, seeds, runs, isCutShort: false, last: null };
}

async function sampleCase(answer: Answer, { runner, reopen, cases, seed }: Bench): Promise<Trial> {
  const plan = planFor(answer.mostRuns);
  let model = await answer.profileAt(0, runner);
  const work = new Tally(model.spreads.map(({ aspect }) => aspect));
  const [crashes, seeds]: [Crash[], Trial['seeds'][number][]] = [[], []];
  const ending = (failure: Failure | null, isCutShort = false): Trial => {
    const last = { model, work };
    return {
      answer,
      method: 'sampled',
      failure,
      crashes,
      seeds,
      runs: work.runs,
      isCutShort,
      last,
    };
  };

  let [stage, steps] = [0, 0];
  for (const [at, next] of plan.looks.entries()) {
    if (next.stage > stage && !answer.law) {
      model = await answer.profileAt((stage = next.stage), runner).catch(troubleWithModel(answer));
      await reopen();
    }
    while (work.runs < next.runs) {
      const batch = await runner.sample(answer, `work ${seed} ${work.runs}`, next.runs - work.runs);
      crashes.push(...batch.crashes);
      seeds.push(...batch.seeds);
      work.add(counted(batch.outcomes));
      if (batch.trouble) return ending({ kind: 'trouble', trouble: batch.trouble });
      steps += batch.steps;
    }

    const sight = look(model, work, plan, cases);
    const later = plan.looks.slice(at + 1);
    const stepsBy = (one?: Look): number => (steps / work.runs) * (one?.runs ?? 0);
    if (sight.kind === 'differs' && (at > 0 || stepsBy(later[0]) > CHEAP))
      return ending({ kind: 'sampled', difference: sight.difference, model, work });
    if (sight.kind === 'agrees' && next.mayPass) return ending(null);
    if (stepsBy(later.find(({ mayPass }) => mayPass)) > 2 * BUDGET) {
      if (!next.mayPass)
        throw new CouldNotRun({ code: 'too-slow', values: { code: briefly(answer) } });
      return ending(null, true);
    }
  }
  return ending(null);
}
