import type { Assignment } from '../../grading/assignment.ts';
import { CSHARP_RUNTIME } from '../../runtimes/csharp/csharp.ts';
import { atItsLoop } from './judges/code.ts';
import { judge } from './judges/judge.ts';
import { METHODS, PARTS } from './parts.ts';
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
        const loaded = await csharp.load(
          program,
          Object.fromEntries(Object.values(METHODS).map((name) => [name, name])),
          patienceMs,
        );
        if (loaded.kind === 'compile-error')
          return worded(() => ({ finding: { symptom: loaded, place: loaded.place } }));
        const rulings = await judge(loaded);
        return worded((part) => atItsLoop(loaded, rulings[part]));
      },
      close: () => csharp.close(),
    };
  },
};
