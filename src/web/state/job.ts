import { useEffect, useRef, useState } from 'preact/hooks';
import { problemOf, RaadlabError, type Problem } from '../../errors/error.ts';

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

const TYPING_PAUSE_MS = 250;

/** Long work that a new start, a stop button or leaving the page ends. */
export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<JobState<Result>>({ phase: 'idle' });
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
      (error: unknown) => {
        const problem: Problem =
          error instanceof RaadlabError
            ? problemOf(error)
            : { code: 'unexpected', values: { reason: String(error) } };
        update({ phase: 'failed', problem });
      },
    );
  };
  return {
    state,
    result: state.phase === 'done' ? state.result : undefined,
    start,
    stop: () => void switchTo({ phase: 'stopped' }),
    clear: () => void switchTo({ phase: 'idle' }),
  };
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
