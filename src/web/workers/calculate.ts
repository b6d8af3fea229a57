import wasm from 'highs/runtime?url';
import { closing, Remote } from '../../remote/remote.ts';
import type { Work } from '../../work.ts';
import { isOneFile } from '../one-file/files.ts';
import { packedWorker } from '../one-file/worker.ts';
import type { Task } from '../state/job.ts';
import type { CALCULATIONS } from './calculations.ts';
import type { Calculator } from './calculator.ts';
import script from './calculator.ts?worker&url';
import { connectWorker } from './connect.ts';

type Calculations = typeof CALCULATIONS;
type ResultOf<Name extends keyof Calculations> =
  Awaited<ReturnType<Calculations[Name]>> extends Work<infer Result> ? Result : never;

const connect = connectWorker<number>(() =>
  isOneFile ? packedWorker(script, [wasm]) : new Worker(script, { type: 'module' }),
);

/** A task that runs a calculation in a worker of its own. */
export function calculate<Name extends keyof Calculations>(
  name: Name,
  input: Parameters<Calculations[Name]>[0],
): Task<ResultOf<Name>> {
  return (signal, report) =>
    closing(new Remote<Calculator, number>(connect), signal, async (remote) => {
      const outcome = await remote.call('calculate', { name, input }, { onProgress: report });
      if ('failure' in outcome) throw new Error(outcome.reason);
      return outcome.result as ResultOf<Name>;
    });
}
