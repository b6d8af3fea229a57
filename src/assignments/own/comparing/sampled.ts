// One look at a sample of the work: is it wrong, is it right, or is it too early to say?

import { raisingOf } from '../outcome.ts';
import { WHOLE, type Aspect } from './aspects.ts';
import { testsOf, type Event, type Test } from './events.ts';
import { FALSE_ALARM, marginAt, type Plan } from './plan.ts';
import type { Profile } from './profile.ts';
import { logBinomialTail, logFisherTail } from './tails.ts';
import type { Tally } from './tally.ts';

/** An event with its chance for the model and for the work. */
export interface Difference {
  readonly aspect: Aspect;
  readonly event: Event;
  readonly expected: number;
  readonly actual: number;
}

export type Sight =
  | { readonly kind: 'differs'; readonly difference: Difference }
  | { readonly kind: 'agrees' | 'unclear' };

interface Evidence {
  /** The logarithm of the smallest tail, each divided by its test's share. */
  readonly strongest: number;
  /** The largest gap between two chances. */
  readonly widest: number;
  readonly suspects: readonly Difference[];
}

/** Evidence this strong fails nobody, but the sampling goes on. */
const SUSPICIOUS = 0.002;

/** `cases` is the number of cases in the assignment, which share the chance of a false alarm. */
export function look(model: Profile, work: Tally, plan: Plan, cases: number): Sight {
  const { strongest, widest, suspects } = evidenceIn(model, work);
  if (strongest < Math.log(FALSE_ALARM / (cases * plan.looks.length)))
    return { kind: 'differs', difference: suspects.reduce(plainer) };
  const isNear = widest + marginAt(work.runs, model.runs) < plan.reach;
  return { kind: isNear && suspects.length === 0 ? 'agrees' : 'unclear' };
}

export function evidenceIn(model: Profile, work: Tally): Evidence {
  const modelRuns = model.runs ?? 1;
  const suspects: Difference[] = [];
  let [strongest, widest] = [0, 0];
  for (const spread of model.spreads) {
    const { aspect } = spread;
    widest = Math.max(widest, spread.unlisted / modelRuns);
    for (const test of testsOf(spread, model.runs, work.countsOf(aspect))) {
      const { event, side, expected, actual, harshest, share } = test;
      const gap = actual / work.runs - harshest / modelRuns;
      widest = Math.max(widest, side === 'more' ? gap : -gap);
      const tail = logTailOf(test, work.runs, model.runs);
      const evidence = tail === -Infinity ? tail : tail - Math.log(share / model.spreads.length);
      strongest = Math.min(strongest, evidence);
      const isStrayError = event.kind === 'is' && expected === 0 && raisingOf(event.value);
      if (evidence < Math.log(SUSPICIOUS) || isStrayError)
        suspects.push({
          aspect,
          event,
          expected: expected / modelRuns,
          actual: actual / work.runs,
        });
    }
  }
  return { strongest, widest, suspects };
}

export function logTailOf(
  { actual, granted, side }: Test,
  runs: number,
  modelRuns: number | null,
): number {
  const hits = Math.min(actual, runs);
  // Exact chances were added up as floats, so one of 1 may have come out a hair off.
  const chance = Math.min(1, side === 'fewer' ? granted * (1 - 1e-12) : granted);
  return modelRuns === null
    ? logBinomialTail(hits, runs, chance, side)
    : logFisherTail([hits, runs], [Math.min(granted, modelRuns), modelRuns], side);
}

/** The one that tells a student more: what is furthest off, with a liking for what is simple to say. */
function plainer(a: Difference, b: Difference): Difference {
  const worth = ({ aspect, event, expected, actual }: Difference): number => {
    const isValue = event.kind === 'is';
    const liking =
      aspect === WHOLE
        ? isValue
          ? 20
          : 4
        : /^(type|length):/.test(aspect)
          ? 5
          : aspect.startsWith('value:')
            ? 2
            : 1;
    const isEndless = event.kind === 'below' && event.bound === Number.MAX_VALUE;
    return Math.abs(actual - expected) * liking * (isValue ? 1.5 : isEndless ? 0.1 : 1);
  };
  return worth(b) > worth(a) ? b : a;
}
