import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { expectToWorkFrom, run } from '../support/installed.ts';

it('works when installed from npm pack', async () => {
  const folder = folderWith();
  run('.', 'npm', 'pack', '--pack-destination', folder);
  await expectToWorkFrom(join(folder, readdirSync(folder)[0]!));
});

it('runs in a clone, as the README says', () => {
  expect(run('.', 'npx', 'raadlab', 'compare', '--seed', '50')).toContain('101.088');
});
