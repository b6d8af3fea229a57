// What the judge asks of a language, and what it gets back. All words come ready to be shown.

import * as z from 'zod/mini';
import type { Translated } from '../../../i18n/translated.ts';
import type { Place, Program, SourceFile } from '../../../runtimes/source.ts';
import type { Retry, Tried } from '../../retrying.ts';
import type { Told } from '../../telling.ts';
import type { Unwritten } from '../../unwritten.ts';
import type { Law } from '../comparing/exact.ts';
import type { Case } from '../folder/definition.ts';
import type { Edit } from '../languages/edit.ts';
import type { Outcome } from '../outcome.ts';

/** Five dice and seven cards still fit. */
export const MOST_PATHS = 10_000;

/** The runs in one request to a runtime. */
export const PORTIONS = {
  /** With at most `steps`, that keeps its answer at a few megabytes. */
  sample: 20_000,
  steps: 2_000_000,
  /** Enough to pass through the usual branches of a dialogue. */
  questions: 50,
  /** Enough to meet again a run with a chance of 1 in 100. */
  drawn: 500,
};

/** The `file` of a place that lies in a case. */
export const IN_CASE = -1;

export function inWork(place: Place | null): Place | null {
  return place?.file === IN_CASE ? null : place;
}

/**
 * Runs cases on one program at a time: a student's work, or the model. Each run starts from the
 * program as it was opened, and the same request gets the same answer. What the program does wrong
 * is part of the answer; only a limit of ours throws, as `CouldNotRun`.
 */
export interface Runner {
  /** On the same runtime, given at least this long. */
  waiting(patienceMs: number): Runner;
  /** Puts this program in the place of the last. Any case can be run on it, but `cases` will be. */
  open(program: Program, cases: readonly RunnableCase[]): Promise<Opened>;
  /** What a piece of a case takes from the open model, or why it cannot be read. */
  read(one: Case, piece: Piece): Promise<Uses | Unreadable>;
  /** Tries every way in which the draws can fall, up to `MOST_PATHS` and the plan's `BUDGET`. */
  walk(one: RunnableCase): Promise<Walked>;
  /** At least one run, and at most `runs`. Each `seed` gives runs that owe nothing to another's. */
  sample(one: RunnableCase, seed: string, runs: number): Promise<Sampled>;
  /** The names and keywords in the open program's code, in their order. */
  mentions(): Promise<readonly Mention[]>;
  /** For a language whose cases run a program's top-level statements. */
  leeway?(one: RunnableCase): Promise<Leeway>;
  /** What the work prints right before it reads without a prompt: an example of each, by name. */
  questions?(one: RunnableCase): Promise<Readonly<Record<string, string>>>;
  /** What chance had put in variables, in a run of a dialogue that starts with these screens. */
  drawnBefore?(one: RunnableCase, screens: readonly string[]): Promise<readonly Drawn[]>;
  /**
   * Opens the model so that its sets have another order, and gives the case's code to match.
   * Null where neither makes a set. Then no program is open.
   */
  openReordered?(model: SourceFile, code: string): Promise<string | null>;
  /** Small edits of a model, in the order of its text. `isWhole` where a case runs it as a program. */
  editsOf?(model: SourceFile, isWhole: boolean): Promise<Edit[]>;
}

/** The keys of a case that hold code, in the order in which they are read. */
export type Piece = 'code' | 'reply' | 'holds';

/** A variable of the work and its value, both as code. */
export interface Drawn {
  readonly name: string;
  readonly value: string;
}

/** Where a name or a keyword first stands, outside comments and strings. */
export interface Mention {
  readonly name: string;
  readonly place: Place;
}

/** The top-level statements that have a bearing on one case. */
export interface Leeway {
  /** Those that look as if they only try the work out. A burden draws, fails or takes long. */
  readonly tryOuts: readonly { readonly place: Place; readonly isBurden: boolean }[];
  /** Whether they may take more steps than a run gets. */
  readonly isSlowToLoad: boolean;
}

/** A type or member, in a language that declares their types. */
export const HEADER = z.object({
  name: z.string(),
  /** The type that it is reached through. Null for what goes by its bare name. */
  owner: z.nullable(z.string()),
  /** How it is declared, and all of that which matters to a caller. */
  text: z.string(),
  shape: z.string(),
});

export type Header = z.infer<typeof HEADER>;

export const USES = z.object({
  /** The names that the work must define. */
  needs: z.array(z.string()),
  /** The names that come from libraries which the model imports, and the work need not. */
  imports: z.array(
    z.object({ name: z.string(), module: z.string(), member: z.nullable(z.string()) }),
  ),
  /** The model's classes that go by their fields, in this order. An enum has null. */
  records: z._default(z.record(z.string(), z.nullable(z.array(z.string()))), {}),
  /** How the model declares what the case uses. */
  headers: z.optional(z.array(HEADER)),
  /** Whether a read whose result is thrown away takes an answer, since the model has one. */
  pausesAsk: z.optional(z.boolean()),
});

export type Uses = z.infer<typeof USES>;

export interface Unreadable {
  readonly place: Place | null;
  readonly reason: Translated<string>;
}

/** How a dialogue's questions are answered, beside its `input`. */
export interface Conduct {
  /** The questions that always get the same answer, by their place. */
  readonly idle: Readonly<Record<string, string>>;
  /** The slots of the numbers that `reply` gets. Null for all. */
  readonly slots: readonly string[] | null;
}

/**
 * The outcomes of a dialogue are its transcripts: see `screens/transcript.ts`. With `holds`, a run
 * that does not crash gives a pair: whether it holds, or else what the expression raised, and its outcome.
 */
export interface RunnableCase extends Case, Uses, Partial<Conduct> {
  /** Turns a dialogue's transcripts into what is compared. No language needs it. */
  readonly hear?: (transcripts: readonly Outcome[]) => readonly Outcome[];
  /** Whether the model or the case seeds, so that the work's seeds count too. */
  readonly honoursSeeds: boolean;
  /** The steps that one run may take. */
  readonly limit: number;
  /** The try-outs to leave out, of those that `leeway` gives. */
  readonly without?: readonly Place[];
  /** Whether to run the top-level statements that set the work up, however long they take. */
  readonly isPatient?: boolean;
  /** The questions to leave out of the output, of those that `questions` names. */
  readonly questions?: readonly string[];
  /** As a handout of version 1 was made: with the machine's calendar, and each text as typed. */
  readonly isVersion1?: boolean;
}

export interface Opened {
  /** What went wrong in loading it. A model may have no such flaw, but work is still tried. */
  readonly flaw: Unreadable | Endless | null;
  /** What was left out in loading it, such as a top-level statement that asks for input. */
  readonly passedOver: readonly { place: Place | null; message: Translated<string> }[];
  /** Holds where the first seed was given, if one was. */
  readonly seeds: readonly (Place | null)[];
  /** The questions that its code shows to be idle. They get Enter without being tried. */
  readonly pauses?: readonly Place[];
  readonly examiner: Examiner;
}

/** An exception that ended a run. A language may keep more in it, for its own examiner. */
export interface Crash {
  readonly kind: 'crash';
  /** The first of its outcome's `types`. */
  readonly type: string;
  /**
   * `raised` by the program's own statement; a `slip` that no model means, such as a typo; or a
   * question after the `input` has run out.
   */
  readonly origin: 'raised' | 'slip' | 'input' | 'other';
  readonly message: Translated<string>;
  readonly place: Place | null;
}

/** The steps ran out. */
export interface Endless {
  readonly kind: 'endless';
  readonly place: Place | null;
  /** Whether the run left something to chance within the last half of its steps. */
  readonly isDrawing?: boolean;
}

/** Why a run has no outcome. */
export type Trouble = Crash | Endless | { readonly kind: 'cut-off'; readonly place: Place | null };

export interface Batch {
  /** Why the batch ended early. */
  readonly trouble: Trouble | null;
  /** One for each line at which something was raised. */
  readonly crashes: readonly Crash[];
  readonly seeds: Opened['seeds'];
  readonly runs: number;
  readonly steps: number;
  /** The steps of the longest run. */
  readonly longest: number;
}

export interface Sampled extends Batch {
  readonly outcomes: readonly Outcome[];
}

export interface Walked extends Batch {
  /** Null where the draws cannot all be tried. */
  readonly law: Law | null;
}

/** Finds the line to change, while its program is open. It may throw `CouldNotRun`. */
export interface Examiner {
  /** What keeps a case from being tried at all. `code` is what was seen. */
  obstacleTo(one: RunnableCase): Promise<(Diagnosis & { code: string }) | undefined>;
  /** Why a case went wrong. Trouble always gets a diagnosis, and a difference where one is known. */
  diagnose(one: RunnableCase, sign: Sign): Promise<Diagnosis | undefined>;
  /**
   * For each check, a small change that makes it pass, if `retry` shows one. It is asked last,
   * since the work is no longer open afterwards, and it throws no `CouldNotRun`.
   */
  mend?<Check extends Tried>(
    checks: readonly Check[],
    retry: Retry<Check>,
  ): Promise<(Diagnosis | undefined)[]>;
}

/** `nothing`: the work gives no value, where the model does. `differs`: any other difference. */
export type Sign = Trouble | { readonly kind: 'nothing' } | { readonly kind: 'differs' };

export interface Diagnosis {
  /** The mistake behind what was seen, where that is known. Its kind goes into JSON. */
  readonly cause?: { readonly kind: string } | Unwritten | undefined;
  /** The line of the work to change. */
  readonly place: Place | null;
  /** The same for diagnoses that one change mends. Null where that change is not known. */
  readonly cure: string | null;
  readonly told: Translated<Told>;
}
