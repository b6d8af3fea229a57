import type { Assignment } from '../../grading/assignment.ts';
import { isPlausible } from '../../grading/intake/choose-assignment.ts';
import { CouldNotRun } from '../../runtimes/could-not-run.ts';
import { CSHARP_RUNTIME } from '../../runtimes/csharp/csharp.ts';
import { losing } from './findings.ts';
import { judge } from './judges/judge.ts';
import { checksIn, PARTS } from './parts.ts';
import { openWork } from './playing/work.ts';
import { TASK } from './task.ts';
import { TRAITS } from './traits.ts';
import { worded } from './words/worded.ts';

/** The model solution's file in `src`. */
export const MODEL = 'assignments/houses/csharp/Program.cs';

export const HOUSES: Assignment = {
  name: 'houses',
  parts: PARTS,
  credit: 'checks',
  task: TASK,
  traits: TRAITS,
  runtime: CSHARP_RUNTIME,
  openJudge(runtimes) {
    const csharp = runtimes.csharp(MODEL);
    return {
      version: () => csharp.version(),
      async judge(program, patienceMs) {
        if (!isPlausible(program, TRAITS))
          throw new CouldNotRun({ code: 'another-exercise', values: {} });
        const work = await openWork(csharp, program, patienceMs);
        if (work.kind === 'ready') return worded(await judge(work), work);
        const { kind, code, text, place } = work;
        return worded({ losses: losing(checksIn(), { symptom: { kind, code, text }, place }) });
      },
      close: () => csharp.close(),
    };
  },
};
