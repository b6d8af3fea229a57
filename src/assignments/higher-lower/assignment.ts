import type { Assignment } from '../../grading/assignment.ts';
import { PYTHON_RUNTIME } from '../../runtimes/python/python.ts';
import { run } from '../python/run.ts';
import { judge } from './judges/judge.ts';
import { METHODS, PARTS, PYTHON_NAMES } from './parts.ts';
import { TASK } from './task.ts';
import { TRAITS } from './traits.ts';
import { worded } from './words/worded.ts';

/** The folder in `src` with the probes and the model solution. */
export const DRIVER = 'assignments/higher-lower/python';

const ASKED = [...Object.values(PYTHON_NAMES), ...Object.values(METHODS).flat()];

export const HIGHER_LOWER: Assignment = {
  name: 'higher-lower',
  parts: PARTS.map((name) => ({ name, label: PYTHON_NAMES[name], points: 2 })),
  credit: 'parts',
  task: TASK,
  traits: TRAITS,
  runtime: PYTHON_RUNTIME,
  openJudge(runtimes) {
    const python = runtimes.python(DRIVER);
    return {
      version: () => python.version(),
      judge: async (...work) => worded(await judge(python, ...work)),
      run: (...work) => run(python, ...work, ASKED),
      close: () => python.close(),
    };
  },
};
