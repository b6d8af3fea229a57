// What the runtimes share in calling the process or worker that runs the work.

import type { Reply } from '../remote/remote.ts';
import { CouldNotRun } from './could-not-run.ts';

export const STARTING = { patienceMs: 180_000 };

export function resultOf<Result>(reply: Reply<Result>): Result {
  if ('result' in reply) return reply.result;
  const code = reply.failure === 'silent' ? 'timeout' : 'runtime-died';
  throw new CouldNotRun({ code, values: {} }, reply.reason);
}
