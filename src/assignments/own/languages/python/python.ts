import { PYTHON_FILES } from '../../../../runtimes/python/files.ts';
import { PYTHON_RUNTIME } from '../../../../runtimes/python/python.ts';
import { run } from '../../../python/run.ts';
import type { CodeLanguage } from '../language.ts';
import { EXAMPLE, SNIPPETS } from './example.ts';
import { PROGRAM_EXAMPLE } from './program-example.ts';
import { reprOf } from './repr.ts';
import { PythonRunner } from './runner.ts';

/** The folder in `src` with the Python that runs the cases. */
export const DRIVER = 'assignments/own/languages/python/driver';

export const PYTHON = {
  name: 'python',
  runtime: PYTHON_RUNTIME,
  files: {
    model: 'solution.py',
    starter: 'starter.py',
    work: { en: 'solution.py', nl: 'oplossing.py' },
    runningModel: 'the model.py',
  },
  source: PYTHON_FILES,
  example: EXAMPLE,
  programExample: PROGRAM_EXAMPLE,
  snippets: SNIPPETS,
  hasDataFiles: true,
  offeredBy: (model) => PYTHON_FILES.definitionsIn(model.replace(/^[ \t]+(?=def|class)/gm, '# ')),
  show: reprOf,
  start(runtimes, data = {}) {
    const python = runtimes.python(DRIVER);
    return {
      version: () => python.version(),
      runner: (patienceMs) => new PythonRunner(python, patienceMs, data),
      run: (program, input, ...rest) => run(python, program, { ...input, data }, ...rest),
      close: () => python.close(),
    };
  },
} as const satisfies CodeLanguage;
