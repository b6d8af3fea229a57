// What the judges can find, as data. `words/` says it in both languages.

import { eventsOf, type Trace, type Value } from '../../runtimes/csharp/observed.ts';
import { isSamePlace, type Place } from '../../runtimes/source.ts';
import type { Thrown } from '../csharp/exceptions.ts';
import type { CheckId, MethodPart, PartName } from './parts.ts';

export type Symptom =
  | Reported
  | ExamSymptom
  /** The check could not be tried. */
  | { readonly kind: 'not-reached'; readonly cause: ExamFinding };

/** By the compiler, or by .NET. */
export type Reported =
  | { readonly kind: 'compile-error'; readonly code: string; readonly text: string }
  | (Thrown & { readonly kind: 'crash'; readonly miss?: Miss })
  | { readonly kind: 'stack-overflow' };

export type ExamSymptom =
  | { readonly kind: 'endless-loop' | 'output-flood' | 'early-exit' | 'extra-question' }
  | {
      readonly kind: 'missing-method' | 'wrong-signature' | 'method-not-used';
      readonly part: MethodPart;
    }
  // The set-up and the budget
  | { readonly kind: 'question-missing' | 'questions-swapped' | 'read-twice' | 'wrong-budget' }
  | { readonly kind: 'answers-not-passed'; readonly passed: readonly Value[] }
  | { readonly kind: 'wrong-start'; readonly got: number; readonly expected: number }
  | {
      readonly kind: 'default-missing' | 'wrong-default';
      readonly parameter: 'difficulty' | 'bonus';
    }
  // The price
  | { readonly kind: HouseSlip | 'no-draw' | 'fixed-seed' | 'house-remembered' }
  | {
      readonly kind: 'bedrooms-never' | 'bedrooms-impossible';
      readonly bedrooms: number;
      readonly draw: string | null;
    }
  | { readonly kind: 'bedrooms-uneven'; readonly bedrooms: number; readonly chance: Chance }
  | { readonly kind: 'terrace-chance'; readonly chance: Chance; readonly draw: string | null }
  | { readonly kind: 'terrace-depends'; readonly bedrooms: number; readonly chance: Chance }
  // The training
  | { readonly kind: 'question-before-house' | 'house-drawn-once' }
  | { readonly kind: 'no-house' | 'no-question' | 'price-drawn-twice' | 'too-many-houses' }
  | {
      readonly kind:
        | 'budget-not-shown'
        | 'budget-not-lowered'
        | 'budget-lowered-on-no'
        | 'wrong-payment'
        | 'exact-price-refused'
        | 'goes-on-when-spent';
      readonly budget: number;
    }
  | {
      readonly kind: 'too-few-houses' | 'stops-early';
      readonly houses: number;
      readonly budget: number;
    }
  // The overview and the mean
  | {
      readonly kind: 'house-not-listed' | 'price-not-kept' | 'refused-as-bought';
      readonly price: number;
    }
  | { readonly kind: 'unused-places' | 'not-told-apart' | 'bought-reversed' | 'listed-as-both' }
  | { readonly kind: 'mean-not-shown'; readonly mean: number }
  | { readonly kind: MeanSlip }
  // The structure
  | { readonly kind: 'logic-in-main'; readonly keyword: string }
  | { readonly kind: 'question-in-main' }
  | { readonly kind: 'too-few-phases'; readonly count: number };

export type HouseSlip =
  'house-not-shown' | 'house-misdescribed' | 'wrong-price' | 'price-not-returned';

export type MeanSlip =
  'whole-division' | 'mean-rounded' | 'mean-over-all-places' | 'mean-with-unbought' | 'wrong-mean';

/** An index outside an array. */
export interface Miss {
  readonly index: number;
  readonly length: number;
}

export interface Chance {
  readonly share: number;
  /** Whether every path of draws was walked, and all of them were whole numbers. */
  readonly isExact: boolean;
}

/** The answers to the two questions of the set-up. */
export interface Opening {
  readonly difficulty: number;
  readonly bonus: boolean;
}

/** A run that shows a fault. */
export type Replay =
  | {
      readonly kind: 'call';
      readonly method: string;
      readonly args: readonly Value[];
      readonly printed: string;
      /** Left out where the call did not return. */
      readonly got?: Value;
      readonly expected?: number;
    }
  | (Opening & {
      readonly kind: 'training';
      readonly offers: readonly { readonly price: number | null; readonly answer: string | null }[];
      /** The lines of output that matter. */
      readonly shown: readonly string[];
    });

export interface ExamFinding {
  readonly symptom: Symptom;
  readonly place: Place | null;
  readonly replay?: readonly Replay[];
}

export interface Remark {
  readonly kind:
    'chances-sampled' | 'only-twenty-places' | 'mean-in-cents' | 'crash-without-purchase';
  readonly part: PartName;
  readonly place: Place | null;
}

/** For each check that is wrong, why. */
export type Losses = Partial<Record<CheckId, ExamFinding | undefined>>;

export interface Ruling {
  readonly losses: Losses;
  readonly remarks?: readonly Remark[];
}

export function losing(checks: readonly CheckId[], finding: ExamFinding | undefined): Losses {
  return finding ? Object.fromEntries(checks.map((check) => [check, finding])) : {};
}

export function firstOf(losses: Losses): ExamFinding | undefined {
  return Object.values(losses).find(Boolean);
}

/** The finding for a check that `cause` keeps from being tried. */
export function following(cause: ExamFinding): ExamFinding {
  if (cause.symptom.kind === 'not-reached') return cause;
  return { symptom: { kind: 'not-reached', cause }, place: null };
}

/** Nothing if the code ran to its end. */
export function mishapOf({ events, ending }: Trace): ExamFinding | undefined {
  const { kind, place, error, message } = ending;
  if (kind === 'done' || kind === 'script-ended' || kind === 'out-of-memory') return undefined;
  if (kind !== 'crash') return { symptom: { kind: MISHAPS[kind] }, place };
  const misses = error === 'IndexOutOfRangeException' ? eventsOf(events, 'miss') : [];
  const last = misses.findLast((one) => isSamePlace(one.place, place));
  const miss = last && { miss: { index: last.index, length: last.length } };
  return { symptom: { kind, error: error ?? '', message: message ?? '', ...miss }, place };
}

const MISHAPS = {
  endless: 'endless-loop',
  overflow: 'stack-overflow',
  flood: 'output-flood',
  exit: 'early-exit',
  unanswered: 'extra-question',
} as const;
