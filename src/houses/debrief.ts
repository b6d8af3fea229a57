import { problemOf, RaadlabError, type Problem } from '../errors/error.ts';
import { decodeTraining, encodeTraining } from './code.ts';
import type { Entry } from './entries.ts';
import type { House } from './market.ts';
import { reviewTraining, type Review } from './review.ts';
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
  /** Costliest first. */
  readonly pitfalls: readonly Pitfall[];
}

export interface Unreadable extends Entry {
  readonly problem: Problem;
}

export interface Debrief {
  readonly groups: readonly Group[];
  readonly unreadable: readonly Unreadable[];
}

export function debrief(entries: readonly Entry[]): Debrief {
  if (entries.length === 0) throw new RaadlabError('no-codes', {});
  const byHandOut = new Map<string, { start: Training; trainees: Trainee[] }>();
  const unreadable: Unreadable[] = [];
  for (const entry of entries) {
    try {
      const training = decodeTraining(entry.code);
      const review = isFinished(training) ? reviewTraining(training) : null;
      const start = startTraining(training.settings);
      const handOut = encodeTraining(start);
      const group = byHandOut.get(handOut) ?? { start, trainees: [] };
      group.trainees.push({ name: entry.name ?? null, training, review, rank: null });
      byHandOut.set(handOut, group);
    } catch (error) {
      unreadable.push({ ...entry, problem: problemOf(error) });
    }
  }
  const groups = Array.from(byHandOut.values(), ({ start, trainees }, index) => ({
    number: index + 1,
    settings: start.settings,
    trainees: ranked(trainees),
    pitfalls: pitfallsOf(start.houses, trainees),
  }));
  return { groups, unreadable };
}

function ranked(trainees: readonly Trainee[]): Trainee[] {
  const mistakes = ({ review }: Trainee): number => review?.mistakes.value ?? Number.MAX_VALUE;
  const order = trainees.toSorted((a, b) => mistakes(a) - mistakes(b));
  const totals = order.map(mistakes);
  return order.map((trainee) => ({
    ...trainee,
    rank: trainee.review && totals.indexOf(mistakes(trainee)) + 1,
  }));
}

function pitfallsOf(houses: readonly House[], trainees: readonly Trainee[]): Pitfall[] {
  return houses
    .map((house, index) => {
      const slips = trainees
        .flatMap(({ review }) => review?.offers[index] ?? [])
        .filter((offer) => offer.cost > 0);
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
    .filter((pitfall) => pitfall.totalCost > 0)
    .sort((a, b) => b.totalCost - a.totalCost);
}
