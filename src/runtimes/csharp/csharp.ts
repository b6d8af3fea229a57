import type { ZodMiniType } from 'zod/mini';
import { CouldNotRun } from '../could-not-run.ts';
import type { Runtime } from '../runtime.ts';
import type { Place, Program } from '../source.ts';
import type { Fact, Insertion, Method, Observation, CallTally, Trace, Value } from './observed.ts';

// A host takes some 200 MB, so three of them keep a class within 1 GB.
export const CSHARP_RUNTIME: Runtime = { name: 'C#', runsInBrowser: false, mostAtOnce: 3 };

/** The folder in `src` with the host's own C# files. */
export const HOST = 'runtimes/csharp/host';

/** What a program meets in a run. It begins in the first scene, and each cue opens the next. */
export interface Script {
  readonly scenes: readonly Scene[];
  readonly cue: Cue | null;
  /** The watched methods that give way to those of the model solution. */
  readonly standIns: readonly string[];
}

export interface Scene {
  /** Each is a share of the draw's range, from 0 to 1. Further draws come from a fixed seed. */
  readonly draws: readonly number[];
  readonly answers: readonly string[];
}

/** A call of `method`, from `place` if given. Without a method, a draw beyond those of the scene. */
export interface Cue {
  readonly method?: string;
  readonly place?: Place | null;
}

export interface CompileError {
  readonly kind: 'compile-error';
  readonly place: Place | null;
  /** Such as CS1002. */
  readonly code: string;
  readonly text: string;
  /** Up to three missing `;`, `)` or `}`, with which the program has no more errors of syntax. */
  readonly repair: readonly Insertion[];
}

/**
 * A compiled program. Each run meets it as if it had just been started. A method is called where
 * the run of `leadIn` first calls it, so that it has all that the program sets up for it.
 * That gives null if the program does not get far enough for the method to be called at all.
 */
export interface Loaded {
  readonly kind: 'ready';
  readonly methods: readonly Method[];
  readonly facts: readonly Fact[];
  run(script: Script): Promise<Trace>;
  call(
    leadIn: Script,
    method: Method,
    calls: readonly (readonly Value[])[],
  ): Promise<Observation[] | null>;
  /** The chances of what a method prints and returns: by every path of draws, or else by `samples`. */
  tally(leadIn: Script, method: Method, how?: TallyOptions): Promise<CallTally | null>;
}

export interface TallyOptions {
  /** The draws of calls that come first. */
  readonly after?: readonly (readonly number[])[];
  readonly samples?: number;
}

/** One of those in `host/Line.cs`, with the shape of its answer. */
export interface Order<Answer> {
  readonly name: string;
  readonly input: unknown;
  readonly answer: ZodMiniType<Answer>;
}

/** The .NET SDK with our host. All that meets a limit of ours throws `CouldNotRun`. */
export interface CSharp {
  /** Such as "12.0 (.NET 8.0.15)". Throws a `RaadlabError` if there is no SDK that works. */
  version(): Promise<string>;
  /** Replaces the program that was loaded before. `watched` has, for each role, the name of its methods. */
  load(
    program: Program,
    watched: Readonly<Record<string, string>>,
    patienceMs: number,
  ): Promise<Loaded | CompileError>;
  ask<Answer>(order: Order<Answer>, patienceMs: number): Promise<Answer>;
  close(): void;
}

/** For work that compiles, but that we cannot follow while it runs. */
export function cannotObserve(detail?: string): CouldNotRun {
  return new CouldNotRun({ code: 'cannot-observe', values: {} }, detail);
}

/** For work that the host does not run. */
export function refusalOf(
  { kind, place, text }: { kind: string; place?: Place | null; text: string },
  program: Program,
): CouldNotRun {
  if (!place) return cannotObserve(text);
  const where = { file: program[place.file]?.name ?? '', line: place.line };
  return new CouldNotRun(
    kind === 'not-allowed'
      ? { code: 'unsafe-code', values: { ...where, use: text } }
      : { code: 'unknown-namespace', values: { ...where, namespace: text } },
  );
}
