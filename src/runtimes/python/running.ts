// The request that runs a file as its author would. `running.py` is the other end.

import * as z from 'zod/mini';
import type { DataFiles } from '../data-files.ts';
import type { SourceFile } from '../source.ts';
import { SYNTAX } from './loading.ts';
import { TROUBLE } from './observed.ts';
import type { Request } from './python.ts';

const RAN = z.object({
  output: z.string(),
  isAsking: z.boolean(),
  syntax: z.nullable(SYNTAX),
  /** A run is cut off at a question without an answer, and when it has printed too much. */
  trouble: z.nullable(TROUBLE),
});

/** Must be the first request to a fresh interpreter. */
export function running(
  { name, text }: Pick<SourceFile, 'name' | 'text'>,
  input: {
    readonly answers: readonly string[];
    readonly seed: number;
    readonly isEnded?: boolean;
    readonly isPatient?: boolean;
    readonly data?: DataFiles;
  },
): Request<z.infer<typeof RAN>> {
  return { name: 'run', input: { ...input, file: { name, text, cells: [1] } }, answer: RAN };
}
