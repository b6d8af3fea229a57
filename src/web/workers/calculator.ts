// The worker that runs one calculation. To stop it, the page ends the worker.

import { problemOf, type Problem } from '../../errors/error.ts';
import type { Work } from '../../work.ts';
import { CALCULATIONS } from './calculations.ts';

export interface Order {
  readonly name: keyof typeof CALCULATIONS;
  readonly input: unknown;
}
export type News = { share: number } | { result: unknown } | { problem: Problem };

const REPORT_MS = 100;

async function run({ name, input }: Order): Promise<News> {
  try {
    const work: Work<unknown> = await CALCULATIONS[name](input as never);
    for (let reportedAt = 0; ;) {
      const step = work.next();
      if (step.done) return { result: step.value };
      if (performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      postMessage({ share: step.value } satisfies News);
    }
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Order>) => void run(data).then((news) => postMessage(news), reportError),
);
