// The worker that runs one calculation. To stop it, the page ends the worker.

import { serve } from '../../remote/protocol.ts';
import type { Work } from '../../work.ts';
import { CALCULATIONS } from './calculations.ts';
import { onOrder } from './given.ts';

const REPORT_MS = 100;

const CALCULATOR = {
  async calculate(
    { name, input }: { name: keyof typeof CALCULATIONS; input: unknown },
    report: (share: number) => void,
  ): Promise<unknown> {
    const work: Work<unknown> = await CALCULATIONS[name](input as never);
    for (let reportedAt = 0; ;) {
      const step = work.next();
      if (step.done) return step.value;
      if (performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      report(step.value);
    }
  },
};
export type Calculator = typeof CALCULATOR;

onOrder(serve<number>(CALCULATOR, (news) => postMessage(news)));
