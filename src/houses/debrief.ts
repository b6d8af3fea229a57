import { problemOf, RaadlabError, type Problem } from '../errors/error.ts';
import { finish, type Work } from '../work.ts';
import { decodeTraining, encodeTraining } from './code.ts';
import type { Entry } from './entries.ts';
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

export interface Unreadable extends Entry {
  readonly problem: Problem;
}

/** A name that came with several codes: namesakes, a second try, or a slip. All of them count. */
export interface RepeatedName {
  readonly name: string;
  readonly codes: readonly string[];
}

export interface Debrief {
  readonly groups: readonly Group[];
  readonly unreadable: readonly Unreadable[];
  readonly repeatedNames: readonly RepeatedName[];
}

/** Some choices differ by a trillionth of a house. Less than this decides no rank and is no pitfall. */
const NEGLIGIBLE = 0.0005;

export function debrief(entries: readonly Entry[]): Debrief {
  return finish(debriefing(entries));
}

export function* debriefing(entries: readonly Entry[]): Work<Debrief> {
  if (entries.length === 0) throw new RaadlabError('no-codes', {});
  const byHandOut = new Map<string, { start: Training; trainees: Trainee[] }>();
  const byName = new Map<string, { name: string; codes: string[] }>();
  const unreadable: Unreadable[] = [];

  /** Without a name there is no telling: two people who play alike have the same code. */
  const isNew = (name: string | null, code: string): boolean => {
    if (!name) return true;
    const key = nameKey(name);
    const person = byName.get(key) ?? { name, codes: [] };
    if (person.codes.includes(code)) return false;
    byName.set(key, { ...person, codes: [...person.codes, code] });
    return true;
  };

  for (const [index, entry] of entries.entries()) {
    yield index / entries.length;
    try {
      const name = entry.name ?? null;
      const training = decodeTraining(entry.code);
      if (!isNew(name, encodeTraining(training))) continue;
      const review = isFinished(training) ? reviewTraining(training) : null;
      const start = startTraining(training.settings);
      const handOut = encodeTraining(start);
      const group = byHandOut.get(handOut) ?? { start, trainees: [] };
      group.trainees.push({ name, training, review, rank: null });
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
  const repeatedNames = [...byName.values()].filter(({ codes }) => codes.length > 1);
  return { groups, unreadable, repeatedNames };
}

/** One name, however its capitals and spaces were typed. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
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
