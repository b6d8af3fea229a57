import type { ZodMiniType } from 'zod/mini';
import type { Watch } from '../../remote/remote.ts';
import type { Runtime } from '../runtime.ts';

export const PYTHON_RUNTIME: Runtime = { name: 'Python', runsInBrowser: true };

/** The folder in `src` with the runtime's own Python files. */
export const HARNESS = 'runtimes/python/harness';

/** Python source, by file name. */
export type Sources = Readonly<Record<string, string>>;

/** A sign of life, with the counters that the Python side chose to send. */
export type Beat = readonly number[];
/** Beats may be left out, as long as one is sent this often. */
export const BEAT_MS = 20;

/** A call of a Python function that is marked `@answers`. */
export interface Request<Answer> {
  readonly name: string;
  readonly input: object;
  /** The work shares its interpreter with the harness, so an answer is checked before it is used. */
  readonly answer: ZodMiniType<Answer>;
}

/** A fenced-off Python with the harness and one driver in it. */
export interface Python {
  /** Such as "3.14.2". Throws a `RaadlabError` if Python cannot be started at all. */
  version(): Promise<string>;
  /** Makes the next request meet an interpreter that no work has touched. */
  reset(): void;
  /** Throws `CouldNotRun` if there is no answer. Reset before asking on. */
  ask<Answer>(request: Request<Answer>, watch: Watch<Beat>): Promise<Answer>;
  /** Ends it for good. A request that is under way throws. */
  close(): void;
}
