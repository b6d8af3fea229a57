import { afterAll } from 'vitest';
import { CSHARP } from '../../src/assignments/own/languages/csharp/csharp.ts';
import { openCSharp } from '../../src/node/csharp.ts';
import type { Runtimes } from '../../src/runtimes/runtimes.ts';
import { markingIn } from '../assignments/own/support.ts';

/** One host for a whole test file. */
export function sharedCSharp() {
  const csharp = openCSharp();
  afterAll(() => csharp.close());
  return markingIn(CSHARP, { csharp: () => csharp } as unknown as Runtimes);
}
