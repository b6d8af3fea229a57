import { useEffect, useRef, useState } from 'preact/hooks';
import { problemOf, RaadlabError, type Problem } from '../../errors/error.ts';
import { useKept } from './kept.ts';

export type Task<Result> = (
  signal: AbortSignal,
  report: (share: number, label?: string) => void,
) => Promise<Result>;

export type JobState<Result> =
  | { readonly phase: 'idle' | 'stopped' }
  | { readonly phase: 'running'; readonly share: number; readonly label?: string }
  | { readonly phase: 'done'; readonly result: Result }
  | { readonly phase: 'failed'; readonly problem: Problem };

export interface Job<Result> {
  readonly state: JobState<Result>;
  readonly result: Result | undefined;
  readonly start: (task: Task<Result>) => void;
  readonly stop: () => void;
  readonly clear: () => void;
}

const IDLE = { phase: 'idle' } as const;
const TYPING_PAUSE_MS = 250;

/**
 * Long work that a new start, a stop button or leaving the page ends. With `keptAs`, a result is
 * still there after a visit to another page.
 */
export function useJob<Result>(keptAs?: string): Job<Result> {
  const [left, keep] = useKept<JobState<Result>>(keptAs, IDLE);
  const [state, show] = useState(left);
  const setState = (next: JobState<Result>): void => {
    keep(next.phase === 'done' ? next : IDLE);
    show(next);
  };
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const switchTo = (next: JobState<Result>): AbortSignal => {
    running.current?.abort();
    running.current = new AbortController();
    setState(next);
    return running.current.signal;
  };
  const start = (task: Task<Result>): void => {
    const signal = switchTo({ phase: 'running', share: 0 });
    const update = (next: JobState<Result>): void => {
      if (!signal.aborted) setState(next);
    };
    task(signal, (share, label) => update({ phase: 'running', share, label })).then(
      (result) => update({ phase: 'done', result }),
      (error: unknown) => update({ phase: 'failed', problem: asProblem(error) }),
    );
  };
  return {
    state,
    result: state.phase === 'done' ? state.result : undefined,
    start,
    stop: () => void switchTo({ phase: 'stopped' }),
    clear: () => void switchTo(IDLE),
  };
}

/** A page has nobody to throw to, so it shows any error. */
export function asProblem(error: unknown): Problem {
  return error instanceof RaadlabError
    ? problemOf(error)
    : { code: 'unexpected', values: { reason: String(error) } };
}

/** A job that runs anew whenever `inputs` change. Without a task there is nothing to show. */
export function useAutoJob<Result>(
  task: Task<Result> | undefined,
  inputs: readonly unknown[],
): Job<Result> {
  const job = useJob<Result>();
  useEffect(() => {
    job.clear();
    const timer = task && setTimeout(() => job.start(task), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [task === undefined, ...inputs]);
  return job;
}
