import type { Problem } from '../errors/error.ts';
import type { Translated } from '../i18n/translated.ts';
import type { Place } from '../runtimes/source.ts';
import type { CheckName } from './scheme.ts';

export interface ShownStep {
  readonly text: string;
  /** In a dialogue: the answer that was typed after it. */
  readonly typed?: string;
  /** In a dialogue: the stretches of the text that were taken for facts. */
  readonly facts?: readonly {
    readonly start: number;
    readonly end: number;
    readonly fact: string;
  }[];
  /** On the step that goes wrong: what should have come. */
  readonly correction?: string;
}

/** A run of the work, told step by step. */
export interface ShownRun {
  readonly setting: string;
  readonly steps: readonly ShownStep[];
}

/** How a program in free wording was read. */
export interface Reading {
  /** One of its runs. */
  readonly steps: readonly ShownStep[];
  /** Its sentences that were given a meaning, with their numbers masked. */
  readonly sentences: readonly { readonly sentence: string; readonly meaning: string }[];
  /** All lines that it was seen to show, as `keyOf` gives them. Absent if they are too many. */
  readonly lines?: readonly string[];
}

/** An assignment's meanings by name, each with what its statement calls it. */
export type Meanings = Readonly<Record<string, Translated<string>>>;

/** The teacher's word on what a sentence means. Null is nothing. */
export interface Gloss {
  readonly sentence: string;
  readonly meaning: string | null;
}

/** How often something should come up, and how often it does. Both are shares of 1. */
export interface Bar {
  readonly label: string;
  readonly expected: number;
  readonly actual: number;
}

export interface Chart {
  /** What the labels are values of. */
  readonly subject: string;
  readonly bars: readonly Bar[];
}

export interface Explanation {
  readonly title: string;
  readonly message: string;
  /** Empty where the message says it all. Such a fault is shown as one line. */
  readonly hint: string;
  readonly runs: readonly ShownRun[];
  readonly chart?: Chart;
  /** The fact of the model that the work does not show, where that is the fault. */
  readonly missed?: string;
}

/** One thing to change. It carries its words, so a report needs nothing of the assignment. */
export interface Fault {
  /** What was seen. */
  readonly code: string;
  /** The mistake behind it, where that is known. */
  readonly cause: string | null;
  /** The names of the parts that it costs. */
  readonly parts: readonly string[];
  /** The checks of those parts that it costs, first the one that it tells of. Without these, all. */
  readonly checks?: readonly CheckName[];
  /** Points that it takes off the total. Such a fault costs no part. */
  readonly deduction?: number;
  /** Whether its words give away a hidden check. */
  readonly isHidden?: true;
  /** The line to change. */
  readonly place: Place | null;
  /** The runs that show it, as data in the assignment's own shape. */
  readonly replay: readonly unknown[];
  readonly explanation: Translated<Explanation>;
}

/** Something that is allowed, but that a teacher may want to know. */
export interface Note {
  readonly code: string;
  readonly part: string | null;
  readonly place: Place | null;
  readonly message: Translated<string>;
  /** Whether its words give away a hidden check. */
  readonly isHidden?: true;
}

/** How one case of a part was held against the model. */
export interface Comparison {
  readonly part: string;
  /** Of its check. Version 1 did not have it. */
  readonly name?: string;
  readonly code: string;
  readonly method: 'exact' | 'sampled';
  readonly runs: number;
}

/** Why work was not judged, or not all of it. */
export interface Hindrance {
  readonly problem: Problem;
  /** Whether the problem gives away a hidden check. */
  readonly isHidden?: true;
  /** A run that shows it. */
  readonly steps?: readonly ShownStep[];
}

export interface Findings {
  readonly faults: readonly Fault[];
  readonly notes: readonly Note[];
  readonly comparisons?: readonly Comparison[];
  readonly reading?: Reading;
  /** Checks that could not be tried, all in parts that have a fault. */
  readonly untried?: Hindrance & { readonly checks: readonly CheckName[] };
}

export type Verdict = (
  | ({ readonly kind: 'judged' } & Findings)
  | { readonly kind: 'nothing-handed-in' }
  /** `byParts` is what is known, where that is enough for all-or-nothing credit. */
  | ({ readonly kind: 'not-judged'; readonly byParts?: Findings } & Hindrance)
) & {
  /** The work is to be judged again. Until then, this verdict stands. */
  readonly isStale?: true;
};

export function findingsOf(verdict: Verdict): Findings {
  return verdict.kind === 'judged' ? verdict : { faults: [], notes: [] };
}

export function costs(
  { parts, checks }: Pick<Fault, 'parts' | 'checks'>,
  { part, check }: CheckName,
): boolean {
  return checks?.some((one) => one.part === part && one.check === check) ?? parts.includes(part);
}
