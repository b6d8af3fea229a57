// How many runs are made, and what they can promise. docs/chance.md derives these figures.

import { marginFor } from './margins.ts';

/** The chance that correct work fails any case of an assignment. */
export const FALSE_ALARM = 1e-9;
/** A chance that is this far off is seen 99 times in 100. */
export const REACH = 0.025;
export const MOST_RUNS = 160_000;
/** The steps that one side may spend on one case. */
export const BUDGET = 120_000_000;
/** A run of the work may take this many steps, and so many times the model's longest on top. */
export const STEP_LIMIT = { spare: 2_000_000, times: 50 };

/** The chance that one look lets through work that is `REACH` off. Seven looks can do so. */
const MISS_PER_LOOK = 0.001;
const FEWEST_RUNS = 200;

/** The model's sample grows in stages, and only when some work needs it to. */
const STAGES = [36_000, 70_000, MOST_RUNS];
const LOOKS = [50, 2000, 7500, 12_000, 18_000, 26_000, 36_000, 70_000, 110_000, MOST_RUNS];
const LOOKS_THAT_CANNOT_PASS = 2;

/** A moment at which the work's runs so far are held against the model's. */
export interface Look {
  readonly runs: number;
  readonly stage: number;
  readonly mayPass: boolean;
}

export interface Plan {
  /** The model's runs at the end of each stage. */
  readonly stages: readonly number[];
  readonly looks: readonly Look[];
  readonly reach: number;
}

export function mostRunsAt(stepsPerRun: number): number {
  return Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, Math.floor(BUDGET / stepsPerRun)));
}

/** A slow case gets the same plan on a smaller scale, and sees less. */
export function planFor(mostRuns: number): Plan {
  const scaled = (runs: number): number => Math.ceil((runs * mostRuns) / MOST_RUNS);
  return {
    stages: STAGES.map(scaled),
    looks: LOOKS.map((runs, at) => ({
      runs: scaled(runs),
      stage: STAGES.findIndex((stage) => stage >= runs),
      mayPass: at >= LOOKS_THAT_CANNOT_PASS,
    })),
    reach: reachOf(mostRuns),
  };
}

export function reachOf(runs: number): number {
  return Math.min(1, REACH * Math.sqrt(MOST_RUNS / runs));
}

/** A gap seldom looks smaller than it is by more than this. */
export function marginAt(runs: number, modelRuns: number | null): number {
  return marginFor(MISS_PER_LOOK, runs, modelRuns ?? Infinity);
}
