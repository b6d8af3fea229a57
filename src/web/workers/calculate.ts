import { RaadlabError } from '../../errors/error.ts';
import type { Work } from '../../work.ts';
import type { Task } from '../state/job.ts';
import type { CALCULATIONS } from './calculations.ts';
import type { News, Order } from './calculator.ts';

type Calculations = typeof CALCULATIONS;
type ResultOf<Name extends keyof Calculations> =
  Awaited<ReturnType<Calculations[Name]>> extends Work<infer Result> ? Result : never;

/** A task that runs a calculation in a worker of its own. */
export function calculate<Name extends keyof Calculations>(
  name: Name,
  input: Parameters<Calculations[Name]>[0],
): Task<ResultOf<Name>> {
  return (signal, report) => {
    const worker = new Worker(new URL('./calculator.ts', import.meta.url), { type: 'module' });
    return new Promise<ResultOf<Name>>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ('share' in data) report(data.share);
        else if ('result' in data) resolve(data.result as ResultOf<Name>);
        else reject(new RaadlabError(data.problem.code, data.problem.values));
      };
      worker.postMessage({ name, input } satisfies Order);
    }).finally(() => worker.terminate());
  };
}
