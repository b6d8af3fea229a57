// Whether the houses of `HuisPrijs` come with the right chances.

import { sumOf } from '../../../grading/scheme.ts';
import type { Loaded } from '../../../runtimes/csharp/csharp.ts';
import { eventsOf } from '../../../runtimes/csharp/observed.ts';
import type { Method, Observation, TalliedCall } from '../../../runtimes/csharp/observed.ts';
import { isSamePlace, type Place } from '../../../runtimes/source.ts';
import { bearsOut, liesOutside, type Band } from '../../own/comparing/margins.ts';
import type { Count } from '../../own/comparing/tally.ts';
import { following, mishapOf, type Chance, type ExamFinding, type Losses } from '../findings.ts';
import { factsOf } from '../reading/code.ts';
import type { HouseLine } from '../reading/house-line.ts';
import { printedIn } from '../reading/screen.ts';
import { callReplay } from './calls.ts';

export interface Counted {
  /** The calls that came first. */
  readonly earlier: readonly Observation[];
  readonly outcomes: readonly TalliedCall[];
  /** 0 where every path was walked. */
  readonly samples: number;
}

type House = HouseLine & TalliedCall;

const BEDROOMS = [1, 2, 3];
/** Leaves room for `Next(1000) % 3`, but not for 33, 33 and 34 in a hundred. */
const EQUAL = { min: 1 / 3 - 0.001, max: 1 / 3 + 0.001 };
const TERRACE = { min: 0.33, max: 0.34 };
/** For each share that is sampled, the chance that it strays further than its margin. */
const RISK = 1e-10;

export function lossesInChances(
  program: Loaded,
  method: Method,
  houses: readonly House[],
  counted: Counted,
): Losses {
  const { outcomes, samples } = counted;
  const shareOf = (test: (house: House) => boolean): number =>
    sumOf(houses.filter(test).map(({ chance }) => chance));
  // Where the method crashes, a right version would have given the houses that are still due.
  const unseen = sumOf(
    outcomes.flatMap(({ example, chance }) => (mishapOf(example) ? chance : [])),
  );
  const isOff = (share: number, { min, max }: Band, among = 1): boolean =>
    liesOutside(
      share,
      { min: min - unseen / among, max },
      { runs: samples > 0 ? samples * among : null, risk: RISK },
    );
  const chanceOf = (share: number): Chance => ({ share, isExact: isExact(counted) });
  const drawFor = (trait: Trait): { place: Place; draw: string | null } => {
    const place = drawThatDecides(trait, houses);
    const [draw, other] = factsOf(program, 'draw').filter((one) => isSamePlace(one.place, place));
    return { place: place ?? method.place, draw: draw && !other ? draw.name : null };
  };
  const sizes = BEDROOMS.map((bedrooms) => ({
    bedrooms,
    share: shareOf((one) => one.bedrooms === bedrooms),
  }));

  const inBedrooms = (): ExamFinding | undefined => {
    const { place, draw } = drawFor('bedrooms');
    const odd = houses.find(({ bedrooms }) => !BEDROOMS.includes(bedrooms));
    if (odd) {
      const symptom = { kind: 'bedrooms-impossible', bedrooms: odd.bedrooms, draw } as const;
      return { symptom, place, replay: [callReplay(method, [], odd.example)] };
    }
    const uneven = sizes.filter(({ share }) => isOff(share, EQUAL));
    const off = uneven.find(({ share }) => share === 0) ?? uneven[0];
    if (!off) return undefined;
    const { bedrooms, share } = off;
    if (share === 0) return { symptom: { kind: 'bedrooms-never', bedrooms, draw }, place };
    return { symptom: { kind: 'bedrooms-uneven', bedrooms, chance: chanceOf(share) }, place };
  };

  const inTerrace = (): ExamFinding | undefined => {
    const { place, draw } = drawFor('terrace');
    const terrace = shareOf((one) => one.terrace);
    if (isOff(terrace, TERRACE))
      return { symptom: { kind: 'terrace-chance', chance: chanceOf(terrace), draw }, place };
    for (const { bedrooms, share } of sizes.filter((one) => one.share > 0)) {
      const given = shareOf((one) => one.terrace && one.bedrooms === bedrooms) / (share + unseen);
      if (isOff(given, TERRACE, share + unseen))
        return { symptom: { kind: 'terrace-depends', bedrooms, chance: chanceOf(given) }, place };
    }
    return undefined;
  };

  if (houses.some(({ example }) => eventsOf(example.events, 'draw').length > 0))
    return { 'price.bedrooms': inBedrooms(), 'price.terrace': inTerrace() };
  const none: ExamFinding = { symptom: { kind: 'no-draw' }, place: method.place };
  return { 'price.bedrooms': none, 'price.terrace': following(none) };
}

/** Whether samples bear out the chances that a walk found. */
export function agree(walked: Counted, sampled: Counted): boolean {
  const byScreen = ({ outcomes }: Counted): Count[] =>
    outcomes.map(({ example, chance }) => [printedIn(example.events), chance]);
  return bearsOut(byScreen(walked), byScreen(sampled), { runs: sampled.samples, risk: RISK });
}

export function isExact({ outcomes, samples }: Counted): boolean {
  const draws = outcomes.flatMap(({ example }) => eventsOf(example.events, 'draw'));
  return samples === 0 && draws.every(({ count }) => count > 0);
}

type Trait = 'bedrooms' | 'terrace';

/** The first draw in which two houses differ that are the same but for this trait. */
function drawThatDecides(trait: Trait, houses: readonly House[]): Place | null {
  const other = trait === 'bedrooms' ? 'terrace' : 'bedrooms';
  const [first] = houses;
  if (!first) return null;
  const unlike = houses.filter((one) => one[trait] !== first[trait]);
  const twin = unlike.find((one) => one[other] === first[other]) ?? unlike[0];
  const [ours = [], theirs = []] = [first, twin].map((one) =>
    eventsOf(one?.example.events ?? [], 'draw'),
  );
  // Where the trait never changes, the exam's order is the best guess.
  if (!twin) {
    const isForOther = ours.length === 1 && houses.some((one) => one[other] !== first[other]);
    return isForOther ? null : (ours.at(trait === 'bedrooms' ? 0 : -1)?.place ?? null);
  }
  const resultOf = ({ share, count } = { share: 0, count: 0 }): number =>
    count > 0 ? Math.floor(share * count) : share;
  return ours.find((draw, at) => resultOf(draw) !== resultOf(theirs[at]))?.place ?? null;
}
