// The marking scheme. The key on paper and the fields on the screen both follow it.

import type { Range } from '../../guess/rules.ts';
import type { Four, QuestionIndex } from '../exam.ts';

/** Each step, and its points. */
export const POINTS = {
  equal: 1,
  rising: 1,
  falling: 1,
  total: 1,
  series: 3,
  turnCounts: 1,
  powers: 1,
  bound: 1,
  table: 2,
  worstCase: 1,
  reason: 1,
} as const;
export type StepName = keyof typeof POINTS;
export const TOTAL_POINTS = Object.values<number>(POINTS).reduce((sum, points) => sum + points);

export const STEPS: Four<readonly StepName[]> = [
  ['equal', 'rising', 'falling', 'total'],
  ['series', 'turnCounts'],
  ['powers', 'bound'],
  ['table', 'worstCase', 'reason'],
];

/** The step that holds each question's final answer. */
export const FINAL_STEPS: Four<StepName> = ['total', 'turnCounts', 'bound', 'worstCase'];

/** Why the formula gives more. Only `full-half` is true. */
export const REASONS = ['full-half', 'last-turn', 'wrong-middle', 'includes-n'] as const;
export type Reason = (typeof REASONS)[number];

/** What a pupil typed, by step. `series`, `powers` and `table` have several fields, the rest one. */
export type Working = Readonly<Partial<Record<StepName, readonly string[]>>>;

/** Where a series of guesses leaves the strategy. */
export interface Departure {
  /** From 1. */
  readonly turn: number;
  readonly guess: number;
  /** The numbers that were still possible before that guess. */
  readonly possible: Range;
}

/** A slip that needs no place to be pointed out. */
export type PlainSlipKind =
  | 'counts-zeros'
  | 'rises-through-zero'
  | 'misses-final-zero'
  | 'miscounts'
  | 'misadds'
  | 'series-missing'
  | 'other-turn-counts'
  | 'exponents'
  | 'other-powers'
  | 'exponent-for-m'
  | 'other-bound'
  | 'wrong-start'
  | 'stops-early'
  | 'other-worst-case'
  | 'other-reason';

export interface SeriesSlip {
  readonly kind: 'not-the-middle' | 'ruled-out' | 'wrong-end';
  /** The field that holds the series, from 1. */
  readonly series: number;
  readonly departure: Departure;
}

export interface TableSlip {
  readonly kind: 'misrounds' | 'not-halved';
  /** From 1. */
  readonly turn: number;
}

export type Slip = { readonly kind: PlainSlipKind } | SeriesSlip | TableSlip;
export type SlipKind = Slip['kind'];

/** The slips that each step can have. Homework codes depend on their order. */
export const STEP_SLIPS: Readonly<Record<StepName, readonly SlipKind[]>> = {
  equal: ['counts-zeros', 'miscounts'],
  rising: ['rises-through-zero', 'miscounts'],
  falling: ['misses-final-zero', 'miscounts'],
  total: ['misadds', 'miscounts'],
  series: ['not-the-middle', 'ruled-out', 'wrong-end', 'series-missing'],
  turnCounts: ['other-turn-counts'],
  powers: ['exponents', 'other-powers'],
  bound: ['exponent-for-m', 'other-bound'],
  table: ['wrong-start', 'misrounds', 'not-halved', 'stops-early'],
  worstCase: ['other-worst-case'],
  reason: ['other-reason'],
};

/** `carried` is a wrong result that follows rightly from an earlier slip. It earns its points. */
export type StepVerdict = 'right' | 'carried' | 'partly' | 'wrong' | 'unreadable' | 'empty';

export interface StepMark {
  readonly step: StepName;
  readonly verdict: StepVerdict;
  readonly points: number;
  readonly outOf: number;
  readonly slips: readonly Slip[];
  /** The series that could not be read, from 1. The others are marked without them. */
  readonly unreadable?: readonly number[];
}

export function pointsFor(question: QuestionIndex): number {
  return STEPS[question].reduce((total, step) => total + POINTS[step], 0);
}
