// `HuisPrijs`: every house that it can give, as a first house and as a second.

import { cannotObserve, type Loaded, type Script } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf } from '../../../runtimes/csharp/observed.ts';
import type { Method, Observation, TalliedCall } from '../../../runtimes/csharp/observed.ts';
import { firstOf, following, losing, mishapOf, type Losses, type Ruling } from '../findings.ts';
import { pastCrash } from '../playing/copies.ts';
import { drawsIn } from '../playing/markets.ts';
import type { Work } from '../playing/work.ts';
import { methodFor } from '../reading/methods.ts';
import { callReplay, outOfReach } from './calls.ts';
import { agree, isExact, type Counted } from './chances.ts';
import { BEHAVIOUR, lossesInHouses } from './houses.ts';

export interface PriceRuling extends Ruling {
  /** Empty where the method cannot be called. */
  readonly outcomes: readonly TalliedCall[];
}

const SAMPLES = 100_000;
/** The parameters for which the host has a value. */
const FILLED = /^((ref|out) )?(Random|int|double|bool)$/;

export async function judgePrice(work: Work, leadIn: Script): Promise<PriceRuling> {
  const own = await judgeHouses(work, leadIn);
  const crash = own.losses['price.amount'];
  const mend =
    crash?.symptom.kind === 'crash' && crash.place && (await pastCrash(work, crash.place));
  if (!mend) return own;
  const { losses } = await judgeHouses(mend.copy, leadIn);
  // A crash that the copy has as well had another cause.
  if (losses['price.amount']?.symptom.kind === 'crash') return own;
  return { ...own, losses: { ...losses, [mend.check]: crash } };
}

async function judgeHouses(program: Loaded, leadIn: Script): Promise<PriceRuling> {
  const method = methodFor(program, 'price');
  if (!method) return { losses: {}, outcomes: [] };
  const symptom = { kind: 'wrong-signature', part: 'price' } as const;
  if (!method.parameters.every(({ type }) => FILLED.test(type)))
    return { losses: losing(BEHAVIOUR, following({ symptom, place: method.place })), outcomes: [] };

  const count = async (after: number[][], samples = 0): Promise<Counted | null> => {
    const tally = await program.tally(leadIn, method, { after, samples });
    if (tally?.outcomes) return { ...tally, outcomes: tally.outcomes, samples };
    if (tally && samples > 0) throw cannotObserve();
    return tally && count(after, SAMPLES);
  };
  const rule = async (after: number[][]): Promise<(Counted & Ruling) | null> => {
    const counted = await count(after);
    if (!counted) return null;
    const losses = lossesInHouses(program, method, counted);
    // Fractions are tried at even steps, which a program can happen to be in step with.
    const isInDoubt = firstOf(losses) && counted.samples === 0 && !isExact(counted);
    const sampled = isInDoubt && (await count(after, SAMPLES));
    if (!sampled || agree(counted, sampled)) return { ...counted, losses };
    return { ...sampled, losses: lossesInHouses(program, method, sampled) };
  };

  const first = await rule([]);
  if (!first) return { losses: losing(BEHAVIOUR, await outOfReach(program, leadIn)), outcomes: [] };
  const { outcomes, samples, losses } = first;
  const sampled = { kind: 'chances-sampled', part: 'price', place: null } as const;
  const remarks = samples > 0 ? [sampled] : [];
  const examples = outcomes.map(({ example }) => example).filter((one) => !mishapOf(one));
  // Chance that comes from the clock is not ours to count.
  const usesClock = examples.some((one) => eventsOf(one.events, 'clock')[0] && !seedOf(one));
  if (usesClock && (losses['price.bedrooms'] ?? losses['price.terrace'])) throw cannotObserve();

  // A second house must be as open as the first, after a cheap one and after a dear one.
  const [cheapest, ...rest] = examples.sort((a, b) => Number(a.value) - Number(b.value));
  const mayRemember = examples.some((one) => one.changesState || seedOf(one));
  for (const before of mayRemember ? [cheapest, rest.at(-1) ?? cheapest] : []) {
    const second = await rule([drawsIn(before?.events ?? [])]);
    const later = second && lossInSecond(method, second, losses);
    if (later) return { losses: { ...losses, ...later }, outcomes, remarks };
  }
  return { losses, outcomes, remarks };
}

/** The first check that is right for a first house, and not for a second. */
function lossInSecond(method: Method, second: Counted & Ruling, known: Losses): Losses | undefined {
  const [[first], { outcomes, losses }] = [second.earlier, second];
  if (!first) return undefined;
  const [seed, again] = [first, outcomes[0]?.example].map((call) => call && seedOf(call));
  const before = callReplay(method, [], first);
  const open = BEHAVIOUR.filter((check) => !known[check]);
  if (seed && seed.seed === again?.seed) {
    const symptom = { kind: 'fixed-seed' } as const;
    return losing(open.slice(0, 1), { symptom, place: seed.place, replay: [before, before] });
  }
  const check = open.find((one) => losses[one] && losses[one].symptom.kind !== 'not-reached');
  const finding = check && losses[check];
  if (!finding) return undefined;
  const symptom = finding.symptom.kind === 'crash' ? finding.symptom : { kind: 'house-remembered' };
  return { [check]: { ...finding, symptom, replay: [before, ...(finding.replay ?? [])] } };
}

function seedOf({ events }: Observation): ReturnType<typeof eventsOf<'seed'>>[number] | undefined {
  return eventsOf(events, 'seed')[0];
}
