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
    projects: [
      project('everyday', ['test/**/*.test.ts'], 2 * MINUTE, ['test/{package,slow}/**']),
      project('package', ['test/package/*.test.ts'], 5 * MINUTE),
      project('slow', ['test/slow/*.test.ts'], 5 * MINUTE),
    ],
  },
});
