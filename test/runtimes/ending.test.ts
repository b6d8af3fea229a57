import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { program } from '../assignments/higher-lower/programs.ts';
import { fileWith, folderWith, start } from '../support/cli.ts';
import { commandOf, descendantsOf, expectAllToEnd, freezeRuntime } from '../support/processes.ts';

describe.runIf(process.platform === 'linux').each(['SIGKILL', 'SIGTERM', 'SIGHUP'] as const)(
  'after %s nothing is left of',
  (signal) => {
    it('Python', async () => {
      const { child } = start(['check', fileWith('Ada.py', program('plain'))]);
      await freezeRuntime(child, /python-process/);
      await expectAllToEnd(child, signal);
    });

    it.each([
      ['loops', 'for (;;);'],
      ['waits for input', `require('fs').readFileSync(0);`],
    ])('a JavaScript player that %s', async (_, hang) => {
      const folder = folderWith({
        'player.js': `require('fs').writeFileSync(__dirname + '/busy', ''); ${hang}`,
      });
      const { child } = start(['compare', '--player', join(folder, 'player.js')]);
      await vi.waitUntil(() => existsSync(join(folder, 'busy')), 60_000);
      await expectAllToEnd(child, signal);
    });

    it('a contestant, its child without our environment, and its child in another session', async () => {
      const script = 'env -i sleep 601 & setsid sleep 602 & sleep 603';
      const { child } = start(['referee', '--time-limit', '600', '--', 'sh', '-c', script]);
      const sleepers = () =>
        descendantsOf(child.pid!).filter((pid) => commandOf(pid).startsWith('sleep'));
      await vi.waitFor(() => expect(sleepers()).toHaveLength(3), 60_000);
      await expectAllToEnd(child, signal);
    });
  },
);
