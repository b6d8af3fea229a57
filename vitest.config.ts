import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], testTimeout: number, exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout,
    hookTimeout: testTimeout,
    setupFiles: ['test/support/seed-properties.ts'],
  },
});

const MINUTE = 60_000;

export default defineConfig({
  test: {
    // Many tests wait for a child process, so the default of one core less leaves cores idle.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      project('everyday', ['test/**/*.test.ts'], 2 * MINUTE, ['test/{csharp,package,slow}/**']),
      project('csharp', ['test/csharp/*.test.ts'], 2 * MINUTE),
      project('package', ['test/package/*.test.ts'], 5 * MINUTE),
      project('slow', ['test/slow/*.test.ts'], 5 * MINUTE),
    ],
  },
});
