// `HuisPrijs`: every house that it can give, and the chance of each.

import { priceOf } from '../../../houses/market.ts';
import {
  cannotObserve,
  type Loaded,
  type Script,
  type TallyOptions,
} from '../../../runtimes/csharp/csharp.ts';
import {
  eventsOf,
  type Method,
  type Observation,
  type TalliedCall,
} from '../../../runtimes/csharp/observed.ts';
import { mishapOf, type ExamFinding, type Ruling, type Symptom } from '../findings.ts';
import { drawsIn } from '../playing/markets.ts';
import { readHouseLine } from '../reading/house-line.ts';
import { printedIn } from '../reading/screen.ts';
import { callReplay, returnOf } from './calls.ts';
import { agree, faultInChances, type House } from './chances.ts';
import { methodFor } from './code.ts';

export interface PriceRuling extends Ruling {
  /** Empty where the method cannot be called as the exam has it. */
  readonly outcomes: readonly TalliedCall[];
}

interface Counted {
  readonly earlier: readonly Observation[];
  readonly outcomes: readonly TalliedCall[];
  /** 0 where every path was walked. */
  readonly samples: number;
}

const SAMPLES = 100_000;

export async function judgePrice(program: Loaded, leadIn: Script): Promise<PriceRuling> {
  const method = methodFor(program, 'price');
  if ('symptom' in method) return { finding: method, outcomes: [] };

  const count = async (how: TallyOptions): Promise<Counted> => {
    const tally = await program.tally(leadIn, method, how);
    if (!tally) throw cannotObserve();
    const { earlier, outcomes } = tally;
    if (outcomes) return { earlier, outcomes, samples: how.samples ?? 0 };
    if (how.samples) throw cannotObserve();
    return count({ ...how, samples: SAMPLES });
  };
  const rule = async (after: TallyOptions['after'] = []): Promise<Counted & Ruling> => {
    const counted = await count({ after });
    const finding = faultIn(program, method, counted);
    if (!finding || counted.samples > 0 || isExact(counted)) return { ...counted, finding };
    // Fractions are tried at even steps, which a program can happen to be in step with.
    const sampled = await count({ after, samples: SAMPLES });
    if (agree(counted.outcomes, sampled.outcomes, SAMPLES)) return { ...counted, finding };
    return { ...sampled, finding: faultIn(program, method, sampled) };
  };

  const { outcomes, samples, finding } = await rule();
  const remark = samples > 0 ? ({ kind: 'chances-sampled', place: null } as const) : undefined;
  if (finding) return { finding, outcomes, remark };

  // A second house must be as open as the first, after a cheap one and after a dear one.
  const examples = outcomes
    .map(({ example }) => example)
    .sort((a, b) => Number(a.value) - Number(b.value));
  const mayRemember = examples.some((one) => one.changesState || seedOf(one));
  for (const first of mayRemember ? [examples[0], examples.at(-1)] : []) {
    const second = await rule([drawsIn(first?.events ?? [])]);
    const fault = faultInSecond(method, second);
    if (fault) return { finding: fault, outcomes, remark };
  }
  return { outcomes, remark };
}

function faultIn(program: Loaded, method: Method, counted: Counted): ExamFinding | undefined {
  const houses: House[] = [];
  for (const { example, chance } of counted.outcomes) {
    const line = readHouseLine(printedIn(example.events));
    const expected = line ? priceOf(line) : undefined;
    const fault = (symptom: Symptom, place = returnOf(example, method)): ExamFinding => ({
      ...(mishapOf(example.ending) ?? { symptom, place }),
      replay: [callReplay(method, [], example, expected)],
    });
    const printedAt = eventsOf(example.events, 'print').at(-1)?.place ?? method.place;
    if (!line?.amounts.length || expected === undefined)
      return fault({ kind: 'house-not-shown' }, printedAt);
    if (!line.amounts.includes(expected)) return fault({ kind: 'wrong-price' }, printedAt);
    if (example.value !== expected) return fault({ kind: 'price-not-returned' });
    houses.push({ ...line, chance, example });
  }
  const finding = faultInChances(program, method, {
    houses,
    samples: counted.samples,
    isExact: isExact(counted),
  });
  // Chance that comes from the clock is not ours to count.
  const usesClock = houses.some(
    ({ example }) => eventsOf(example.events, 'clock').length > 0 && !seedOf(example),
  );
  if (finding && usesClock) throw cannotObserve();
  return finding;
}

function faultInSecond(
  method: Method,
  { earlier: [first], outcomes, finding }: Counted & Ruling,
): ExamFinding | undefined {
  if (!first) return undefined;
  const [seed, again] = [first, outcomes[0]?.example].map((call) => call && seedOf(call));
  const before = callReplay(method, [], first);
  if (seed && seed.seed === again?.seed)
    return { symptom: { kind: 'fixed-seed' }, place: seed.place, replay: [before, before] };
  if (!finding) return undefined;
  const symptom =
    finding.symptom.kind === 'crash' ? finding.symptom : ({ kind: 'house-remembered' } as const);
  return { symptom, place: finding.place, replay: [before, ...(finding.replay ?? [])] };
}

function seedOf({ events }: Observation): ReturnType<typeof eventsOf<'seed'>>[number] | undefined {
  return eventsOf(events, 'seed')[0];
}

function isExact({ outcomes, samples }: Counted): boolean {
  const draws = outcomes.flatMap(({ example }) => eventsOf(example.events, 'draw'));
  return samples === 0 && draws.every(({ count }) => count > 0);
}
