import { encodeTraining } from './code.ts';
import type { House } from './market.ts';
import { reviewTraining, type Review, type ReviewedOffer } from './review.ts';
import type { TrainingSettings } from './settings.ts';
import { isFinished, startTraining, type Training } from './training.ts';

export interface Trainee {
  readonly name: string | null;
  readonly training: Training;
  /** Rank and review are null for an unfinished training. */
  readonly rank: number | null;
  readonly review: Review | null;
}

/** An offer on which trainees went wrong. */
export interface Pitfall {
  readonly number: number;
  readonly house: House;
  readonly wronglyBought: number;
  readonly wronglyPassed: number;
  readonly totalCost: number;
}

/** Those who had the same settings and seed, and so can be compared. */
export interface Group {
  /** From 1, in order of first appearance. */
  readonly number: number;
  readonly settings: TrainingSettings;
  /** Fewest mistakes first, unfinished last. */
  readonly trainees: readonly Trainee[];
  /** The one that most fell into first; of equals, the costliest. */
  readonly pitfalls: readonly Pitfall[];
}

/** Some choices differ by a trillionth of a house. Less than this decides no rank and is no pitfall. */
const NEGLIGIBLE = 0.0005;

/** Not ranked yet. */
export function traineeOf(name: string | null, training: Training): Trainee {
  const review = isFinished(training) ? reviewTraining(training) : null;
  return { name, training, review, rank: null };
}

export function trainingGroups(all: readonly Trainee[]): Group[] {
  const byHandOut = new Map<string, { start: Training; trainees: Trainee[] }>();
  for (const trainee of all) {
    const start = startTraining(trainee.training.settings);
    const handOut = encodeTraining(start);
    const group = byHandOut.get(handOut) ?? { start, trainees: [] };
    group.trainees.push(trainee);
    byHandOut.set(handOut, group);
  }
  return Array.from(byHandOut.values(), ({ start, trainees }, index) => ({
    number: index + 1,
    settings: start.settings,
    trainees: ranked(trainees),
    pitfalls: pitfallsOf(start.houses, trainees),
  }));
}

/** The choices that cost something worth a mention. */
export function slipsOf(review: Review | null): ReviewedOffer[] {
  return review?.offers.filter(({ cost }) => cost >= NEGLIGIBLE) ?? [];
}

/** A rank is shared with its best holder, so that small steps cannot add up to a large one. */
function ranked(trainees: readonly Trainee[]): Trainee[] {
  const totals = trainees
    .flatMap(({ review }) => review?.mistakes.value ?? [])
    .sort((a, b) => a - b);
  const ranks = new Map<number, number>();
  let best = { total: -Infinity, rank: 0 };
  for (const [index, total] of totals.entries()) {
    if (total - best.total >= NEGLIGIBLE) best = { total, rank: index + 1 };
    ranks.set(total, best.rank);
  }
  const place = ({ rank }: Trainee): number => rank ?? trainees.length + 1;
  return trainees
    .map((trainee) => ({
      ...trainee,
      rank: (trainee.review && ranks.get(trainee.review.mistakes.value)) ?? null,
    }))
    .sort((a, b) => place(a) - place(b));
}

function pitfallsOf(houses: readonly House[], trainees: readonly Trainee[]): Pitfall[] {
  const allSlips = trainees.flatMap(({ review }) => slipsOf(review));
  const fallen = (pitfall: Pitfall): number => pitfall.wronglyBought + pitfall.wronglyPassed;
  return houses
    .map((house, index) => {
      const slips = allSlips.filter(({ number }) => number === index + 1);
      const wronglyBought = slips.filter((offer) => offer.bought).length;
      const totalCost = slips.reduce((sum, offer) => sum + offer.cost, 0);
      return {
        number: index + 1,
        house,
        wronglyBought,
        wronglyPassed: slips.length - wronglyBought,
        totalCost,
      };
    })
    .filter((pitfall) => fallen(pitfall) > 0)
    .sort((a, b) => fallen(b) - fallen(a) || b.totalCost - a.totalCost);
}
