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
import { numbersIn } from '../../own/screens/numbers.ts';
import { firstOf, following, losing, mishapOf } from '../findings.ts';
import type { ExamFinding, Losses, Ruling, Symptom } from '../findings.ts';
import { drawsIn } from '../playing/markets.ts';
import { readHouseLine, type HouseLine } from '../reading/house-line.ts';
import { isOfKind, methodFor } from '../reading/methods.ts';
import { printedIn } from '../reading/screen.ts';
import { callReplay, outOfReach, returnOf } from './calls.ts';
import { agree, lossesInChances, type House } from './chances.ts';

export interface PriceRuling extends Ruling {
  /** Empty where the method cannot be called. */
  readonly outcomes: readonly TalliedCall[];
}

interface Counted {
  readonly earlier: readonly Observation[];
  readonly outcomes: readonly TalliedCall[];
  /** 0 where every path was walked. */
  readonly samples: number;
}

const SAMPLES = 100_000;
const BEHAVIOUR = ['price.bedrooms', 'price.terrace', 'price.amount', 'price.shows'] as const;
/** The parameters for which the host has a value. */
const FILLED = /^((ref|out) )?(Random|int|double|bool)$/;
/** No two of these have the same price. */
const KNOWN_HOUSES = [0, 1, 2, 3, 4, 5].flatMap((bedrooms) =>
  [false, true].map((terrace) => ({ bedrooms, terrace })),
);

export async function judgePrice(program: Loaded, leadIn: Script): Promise<PriceRuling> {
  const method = methodFor(program, 'price');
  if (!method) return { losses: {}, outcomes: [] };
  if (!method.parameters.every(({ type }) => FILLED.test(type))) {
    const symptom = { kind: 'wrong-signature', part: 'price' } as const;
    return { losses: losing(BEHAVIOUR, following({ symptom, place: method.place })), outcomes: [] };
  }

  const count = async (how: TallyOptions): Promise<Counted | null> => {
    const tally = await program.tally(leadIn, method, how);
    if (tally?.outcomes) return { ...tally, outcomes: tally.outcomes, samples: how.samples ?? 0 };
    if (tally && how.samples) throw cannotObserve();
    return tally && count({ ...how, samples: SAMPLES });
  };
  const rule = async (after: TallyOptions['after'] = []): Promise<Counted & Ruling> => {
    const counted = await count({ after });
    if (!counted)
      return {
        earlier: [],
        outcomes: [],
        samples: 0,
        losses: losing(BEHAVIOUR, await outOfReach(program, leadIn)),
      };
    const losses = lossesIn(program, method, counted);
    if (!firstOf(losses) || counted.samples > 0 || isExact(counted)) return { ...counted, losses };
    // Fractions are tried at even steps, which a program can happen to be in step with.
    const sampled = await count({ after, samples: SAMPLES });
    if (!sampled || agree(counted.outcomes, sampled.outcomes, SAMPLES))
      return { ...counted, losses };
    return { ...sampled, losses: lossesIn(program, method, sampled) };
  };

  const { outcomes, samples, losses } = await rule();
  const remarks =
    samples > 0 ? [{ kind: 'chances-sampled', part: 'price', place: null } as const] : [];

  // A second house must be as open as the first, after a cheap one and after a dear one.
  const examples = outcomes
    .map(({ example }) => example)
    .sort((a, b) => Number(a.value) - Number(b.value));
  const mayRemember = examples.some(
    (one) => one.ending.kind === 'done' && (one.changesState || seedOf(one)),
  );
  for (const first of mayRemember ? [examples[0], examples.at(-1)] : []) {
    const second = await rule([drawsIn(first?.events ?? [])]);
    const later = lossInSecond(method, second, losses);
    if (later) return { losses: { ...losses, ...later }, outcomes, remarks };
  }
  return { losses, outcomes, remarks };
}

/**
 * Both its line and its price say what a house is. Where they disagree, one mistake is likelier than
 * two, so we believe the one with the fewest faults.
 */
function lossesIn(program: Loaded, method: Method, counted: Counted): Losses {
  const examples = counted.outcomes.map(({ example }) => example);
  const lineOf = (call: Observation): HouseLine | null => readHouseLine(printedIn(call.events));
  const amountsOf = (call: Observation): number[] => numbersIn(printedIn(call.events));
  // A method that returns no number only has the price that it shows.
  const priceIn = (call: Observation): unknown =>
    isOfKind(method.returns, 'number') ? call.value : Math.max(...amountsOf(call));
  const fault = (
    call: Observation | undefined,
    kind: PriceSlip,
    expected?: number,
  ): ExamFinding | undefined => {
    if (!call) return undefined;
    const printedAt = eventsOf(call.events, 'print').at(-1)?.place ?? method.place;
    const place = { 'wrong-price': method.place, 'price-not-returned': returnOf(call, method) }[
      kind as string
    ];
    return {
      ...(mishapOf(call) ?? { symptom: { kind }, place: place ?? printedAt }),
      replay: [callReplay(method, [], call, expected)],
    };
  };

  const broken = fault(examples.find(mishapOf), 'wrong-price');
  if (broken) return { ...losing(BEHAVIOUR, following(broken)), 'price.amount': broken };
  const isMute = (call: Observation): boolean =>
    !lineOf(call) || !amountsOf(call).some((one) => one >= 100);
  const mute = fault(examples.find(isMute), 'house-not-shown');

  const believing = (read: (call: Observation) => HouseLine | null | undefined): Losses[] => {
    const houses = counted.outcomes.flatMap(({ example, chance }): House[] => {
      const house = read(example);
      return house ? [{ ...house, chance, example }] : [];
    });
    if (houses.length < examples.length) return [];
    const mispriced = houses.find((house) => priceIn(house.example) !== priceOf(house));
    const misdescribed = houses.find((house) => {
      const [said, amounts] = [lineOf(house.example), amountsOf(house.example)];
      const hasPrice = amounts.some(
        (one) => one === priceOf(house) || one === priceIn(house.example),
      );
      return !hasPrice || !said || priceOf(said) !== priceOf(house);
    });
    const isShownRight = mispriced && amountsOf(mispriced.example).includes(priceOf(mispriced));
    return [
      {
        ...lossesInChances(program, method, {
          houses,
          samples: counted.samples,
          isExact: isExact(counted),
        }),
        'price.amount':
          mispriced &&
          fault(
            mispriced.example,
            isShownRight ? 'price-not-returned' : 'wrong-price',
            priceOf(mispriced),
          ),
        'price.shows': mute ?? fault(misdescribed?.example, 'house-misdescribed'),
      },
    ];
  };
  const countOf = (losses: Losses): number => Object.values(losses).filter(Boolean).length;
  const [losses] = [
    ...believing(lineOf),
    ...believing((call) => KNOWN_HOUSES.find((house) => priceOf(house) === priceIn(call))),
  ].sort((a, b) => countOf(a) - countOf(b));
  if (!losses) {
    const odd = examples.find(
      (call) => !KNOWN_HOUSES.some((house) => priceOf(house) === priceIn(call)),
    );
    return {
      ...losing(BEHAVIOUR, mute && following(mute)),
      'price.amount': fault(odd, 'wrong-price'),
      'price.shows': mute,
    };
  }
  // Chance that comes from the clock is not ours to count.
  const usesClock = examples.some(
    (one) => eventsOf(one.events, 'clock').length > 0 && !seedOf(one),
  );
  if (usesClock && (losses['price.bedrooms'] ?? losses['price.terrace'])) throw cannotObserve();
  return losses;
}

type PriceSlip = 'house-not-shown' | 'house-misdescribed' | 'wrong-price' | 'price-not-returned';

/** The first check that is right for a first house, and not for a second. */
function lossInSecond(
  method: Method,
  { earlier: [first], outcomes, losses }: Counted & Ruling,
  known: Losses,
): Losses | undefined {
  if (!first) return undefined;
  const [seed, again] = [first, outcomes[0]?.example].map((call) => call && seedOf(call));
  const before = callReplay(method, [], first);
  const open = BEHAVIOUR.filter((check) => !known[check]);
  if (seed && seed.seed === again?.seed)
    return losing(open.slice(0, 1), {
      symptom: { kind: 'fixed-seed' },
      place: seed.place,
      replay: [before, before],
    });
  const check = open.find((one) => losses[one] && losses[one].symptom.kind !== 'not-reached');
  const finding = check && losses[check];
  if (!finding) return undefined;
  const symptom: Symptom =
    finding.symptom.kind === 'crash' ? finding.symptom : { kind: 'house-remembered' };
  return {
    [check]: { symptom, place: finding.place, replay: [before, ...(finding.replay ?? [])] },
  };
}

function seedOf({ events }: Observation): ReturnType<typeof eventsOf<'seed'>>[number] | undefined {
  return eventsOf(events, 'seed')[0];
}

function isExact({ outcomes, samples }: Counted): boolean {
  const draws = outcomes.flatMap(({ example }) => eventsOf(example.events, 'draw'));
  return samples === 0 && draws.every(({ count }) => count > 0);
}
