import type { Hint, Range } from '../../guess/rules.ts';
import type { Crash, Draw, Value } from '../../runtimes/python/observed.ts';
import type { Place } from '../../runtimes/source.ts';
import type { PythonCause, PythonSymptom } from '../python/mistakes.ts';
import type { PartName } from './parts.ts';
import type { Observer } from './probing/observer.ts';
import type { Probe } from './probing/probe.ts';

/** What a game asks of a player: the bounds for a first guess, or a hint for the next. */
export interface Question {
  readonly first: boolean;
  readonly told: readonly Value[];
}

/** What a judge sees go wrong. Its kind is the fault's `code` in JSON. */
export type Symptom =
  | PythonSymptom
  | { readonly kind: 'state-kept' | 'too-few-draws' | 'arguments-ignored' }
  | { readonly kind: 'too-many-draws'; readonly draws: readonly Draw[]; readonly allowed: 0 | 1 }
  | { readonly kind: 'draw-moment'; readonly draw: Draw; readonly isLate: boolean }
  | { readonly kind: 'reseed'; readonly draw: Draw }
  | { readonly kind: 'secret-range'; readonly draw: Draw; readonly range: Range }
  | {
      readonly kind: 'bounds-told' | 'hint-value';
      readonly asked: Question;
      readonly due: Question;
    }
  /** Without the questions it is a player that takes the hint the wrong way. */
  | { readonly kind: 'hint-sign'; readonly asked?: Question; readonly due?: Question }
  /** Null stands for ending the game. */
  | { readonly kind: 'game-flow'; readonly asked: Question | null; readonly due: Question | null }
  /** `result` is missing where the game had not ended. */
  | {
      readonly kind: 'turn-limit';
      readonly asked: number;
      readonly limit: number;
      readonly result?: Value;
    }
  | { readonly kind: 'turn-count'; readonly result: Value; readonly turns: number }
  | { readonly kind: 'guess-not-integer'; readonly guess: Value }
  /** `step` is how far past the guess the bound goes at this hint, or null if it stays. */
  | { readonly kind: 'bounds-not-moved'; readonly hint: Hint; readonly step: number | null }
  | {
      readonly kind: 'midpoint-rounding' | 'wrong-guess';
      readonly guess: number;
      readonly range: Range;
    }
  | { readonly kind: 'guess-range'; readonly source: Draw | number; readonly range: Range }
  | {
      readonly kind: 'mean-rounded' | 'mean-wrong';
      readonly result: Value;
      readonly turns: readonly number[];
    }
  /** `played` is null if the function was cut off. */
  | { readonly kind: 'mean-miscounted'; readonly played: number | null; readonly count: number };

/** The mistake behind a symptom. Its kind is the fault's `cause` in JSON. */
export type Cause =
  PythonCause | { readonly kind: 'true-division' } | { readonly kind: 'bound-past-end' };

/** What should have come at the last step of a game. */
export type Due =
  | { readonly guess: Range }
  | { readonly secret: Range }
  | { readonly call: string }
  | { readonly result: number };

/** One game that shows a fault. Calls and values are written as in Python. */
export interface Replay extends Range {
  /** Null where it plays no part, or is not known. */
  readonly maxTurns: number | null;
  readonly secret: number | null;
  readonly turns: readonly {
    readonly call: string;
    readonly draws: readonly string[];
    readonly guess: string | null;
    readonly answer: 'too-high' | 'too-low' | 'correct' | null;
  }[];
  /** What `speel` returned. */
  readonly result: string | null;
  readonly expected?: Due | undefined;
}

/** What is wrong with one part. */
export interface GameFinding {
  readonly symptom: Symptom;
  readonly cause?: Cause | undefined;
  readonly place: Place | null;
  /** The smallest series of games that shows it. The last one goes wrong. */
  readonly replay?: readonly Replay[] | undefined;
  /** Plays that series again. */
  readonly probe?: Probe;
  /** Whether another program goes wrong there too: far quicker than judging it. */
  readonly recursIn?: (other: Observer) => Promise<boolean>;
}

/** What the text allows, but a teacher may want to know. */
export type Remark = { readonly place: Place | null } & (
  | { readonly kind: 'other-draw'; readonly draw: Draw }
  | { readonly kind: 'no-draw-for-one' | 'guess-past-limit' | 'capped-in-mean' }
  | {
      readonly kind: 'top-level-error';
      readonly error: Crash | { readonly library: string } | null;
    }
);

export interface Judgement {
  readonly findings: ReadonlyMap<PartName, GameFinding>;
  readonly remarks: readonly (Remark & { readonly part: PartName | null })[];
}

/** Ends the judging of a part at its first fault. */
export class Failed extends Error {
  constructor(readonly finding: GameFinding) {
    super(finding.symptom.kind);
  }
}
