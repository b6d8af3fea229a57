// What the judges can find, as data. `words/` says it in both languages.

import type { CompileError } from '../../runtimes/csharp/csharp.ts';
import type { Ending, Value } from '../../runtimes/csharp/observed.ts';
import type { Place } from '../../runtimes/source.ts';
import type { MethodPart } from './parts.ts';

export type Symptom =
  | CompileError
  | { readonly kind: 'crash'; readonly error: string; readonly message: string }
  | {
      readonly kind:
        'endless-loop' | 'stack-overflow' | 'output-flood' | 'early-exit' | 'extra-question';
    }
  | { readonly kind: 'not-reached' }
  | {
      readonly kind: 'missing-method' | 'wrong-signature' | 'method-not-used';
      readonly part: MethodPart;
    }
  // The set-up and the budget
  | { readonly kind: 'question-missing' | 'questions-swapped' | 'read-twice' }
  | { readonly kind: 'answers-not-passed'; readonly passed: readonly Value[] }
  | { readonly kind: 'wrong-start'; readonly got: number; readonly expected: number }
  | { readonly kind: 'wrong-budget' }
  | {
      readonly kind: 'default-missing' | 'wrong-default';
      readonly parameter: 'difficulty' | 'bonus';
    }
  // The price
  | {
      readonly kind:
        'house-not-shown' | 'wrong-price' | 'price-not-returned' | 'no-draw' | 'fixed-seed';
    }
  | {
      readonly kind: 'bedrooms-never' | 'bedrooms-impossible';
      readonly bedrooms: number;
      readonly draw: string | null;
    }
  | { readonly kind: 'bedrooms-uneven'; readonly bedrooms: number; readonly chance: Chance }
  | { readonly kind: 'terrace-chance'; readonly chance: Chance; readonly draw: string | null }
  | { readonly kind: 'terrace-depends'; readonly bedrooms: number; readonly chance: Chance }
  | { readonly kind: 'house-remembered' }
  // The training
  | { readonly kind: 'question-before-house' | 'house-drawn-once' }
  | { readonly kind: 'no-house' | 'no-question' | 'price-drawn-twice' | 'too-many-houses' }
  | {
      readonly kind: 'budget-not-shown' | 'budget-not-lowered' | 'budget-lowered-on-no';
      readonly budget: number;
    }
  | { readonly kind: 'goes-on-when-spent'; readonly budget: number }
  | {
      readonly kind: 'too-few-houses' | 'stops-early';
      readonly houses: number;
      readonly budget: number;
    }
  // The overview and the mean
  | { readonly kind: 'house-not-listed'; readonly price: number }
  | { readonly kind: 'unused-places' | 'not-told-apart' | 'bought-reversed' | 'listed-as-both' }
  | { readonly kind: 'mean-not-shown'; readonly mean: number }
  | { readonly kind: MeanSlip }
  // The structure
  | { readonly kind: 'logic-in-main'; readonly keyword: string }
  | { readonly kind: 'question-in-main' }
  | { readonly kind: 'too-few-phases'; readonly count: number };

export type MeanSlip =
  'whole-division' | 'mean-rounded' | 'mean-over-all-places' | 'mean-with-unbought' | 'wrong-mean';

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
  readonly kind: 'chances-sampled' | 'only-twenty-places' | 'crash-without-purchase';
  readonly place: Place | null;
}

/** What a judge has to say of one part. */
export interface Ruling {
  readonly finding?: ExamFinding | undefined;
  readonly remark?: Remark | undefined;
}

/** Null if the code ran to its end. */
export function mishapOf({ kind, place, error, message }: Ending): ExamFinding | null {
  if (kind === 'done' || kind === 'script-ended' || kind === 'out-of-memory') return null;
  if (kind === 'crash')
    return { symptom: { kind, error: error ?? '', message: message ?? '' }, place };
  return { symptom: { kind: MISHAPS[kind] }, place };
}

const MISHAPS = {
  endless: 'endless-loop',
  overflow: 'stack-overflow',
  flood: 'output-flood',
  exit: 'early-exit',
  unanswered: 'extra-question',
} as const;
