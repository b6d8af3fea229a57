import { CSHARP_RUNTIME } from '../../../../runtimes/csharp/csharp.ts';
import { CSHARP_FILES } from '../../../../runtimes/csharp/files.ts';
import type { CodeLanguage } from '../language.ts';
import { EXAMPLE, SNIPPETS } from './example.ts';
import { literalOf } from './literal.ts';
import { PROGRAM_EXAMPLE } from './program-example.ts';
import { CSharpRunner } from './runner.ts';

export const CSHARP = {
  name: 'csharp',
  runtime: CSHARP_RUNTIME,
  files: {
    model: 'solution.cs',
    starter: 'starter.cs',
    work: { en: 'Program.cs', nl: 'Program.cs' },
    runningModel: 'solution.cs',
  },
  source: CSHARP_FILES,
  example: EXAMPLE,
  programExample: PROGRAM_EXAMPLE,
  snippets: SNIPPETS,
  hasDataFiles: false,
  offeredBy: (model) => CSHARP_FILES.definitionsIn(model),
  show: literalOf,
  start(runtimes) {
    const csharp = runtimes.csharp();
    return {
      version: () => csharp.version(),
      runner: (patienceMs) => new CSharpRunner(csharp, patienceMs),
      close: () => csharp.close(),
    };
  },
} as const satisfies CodeLanguage;
