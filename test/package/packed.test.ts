import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { expectToWorkFrom, run } from '../support/installed.ts';

it('works when installed from npm pack', async () => {
  const folder = folderWith();
  run('.', 'npm', 'pack', '--pack-destination', folder);
  await expectToWorkFrom(join(folder, readdirSync(folder)[0]!));
});
