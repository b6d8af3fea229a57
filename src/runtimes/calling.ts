// What the runtimes share in calling the process or worker that runs the work.

import type { Outcome } from '../remote/remote.ts';
import { CouldNotRun } from './could-not-run.ts';

export const STARTING = { patienceMs: 180_000 };

export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ('result' in outcome) return outcome.result;
  const code = outcome.failure === 'silent' ? 'timeout' : 'runtime-died';
  throw new CouldNotRun({ code, values: {} }, outcome.reason);
}
