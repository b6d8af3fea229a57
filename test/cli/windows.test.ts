// What Windows does otherwise. Its shells and its cmd.exe are stood in for.

import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expanded } from '../../src/node/wildcards.ts';
import { program } from '../assignments/higher-lower/programs.ts';
import { ENGLISH, folderWith, MAIN, raadlab } from '../support/cli.ts';

describe('a star that the shell has left alone', () => {
  const CLASS = 'klas (1) [4B] {x,y}';
  const names = ['Ada.py', 'Bo de Wit.py', 'Zoë.py', 'c1.py', 'notes.txt', '.hidden.py', 'd/e.py'];
  const files = Object.fromEntries(names.map((name) => [`${CLASS}/${name}`, '']));

  it.each(['*.py', '??.py', '*', '*/*.py', 'B*t.*'])('finds what sh finds for %s', (pattern) => {
    const folder = join(folderWith(files), CLASS);
    const { stdout } = spawnSync('sh', ['-c', `printf '%s\\n' ${pattern}`], {
      cwd: folder,
      encoding: 'utf8',
    });
    const found = expanded([join(folder, pattern)]).map((path) => basename(path));
    expect(found.sort()).toEqual(
      stdout
        .trimEnd()
        .split('\n')
        .map((path) => basename(path))
        .sort(),
    );
  });

  it('works for check, which names a pattern that finds nothing', async () => {
    const folder = folderWith({ 'Ada.py': program('plain'), 'Bo.py': program('plain') });
    const { submissions } = (await raadlab(['check', join(folder, '*.py'), '--json'])).json();
    expect(submissions).toMatchObject([{ student: 'Ada' }, { student: 'Bo' }]);
    const { code, stderr } = await raadlab(['check', join(folder, '*.cs')]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('*.cs')]);
  });

  it('works for debrief', async () => {
    const folder = folderWith({ 'a.txt': 'Ada: RC22-2225-6222-HZT9' });
    expect((await raadlab(['debrief', join(folder, '*.txt')])).stdout).toContain('Ada');
  });
});

describe.skipIf(process.platform === 'win32')('the referee', () => {
  const AS_WINDOWS =
    'data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})';
  const referee = (shell: string, ...command: string[]) => {
    const cwd = folderWith({ 'my guess.cmd': '@echo 1', cmd: `#!/bin/sh\n${shell}\n` });
    chmodSync(join(cwd, 'cmd'), 0o755);
    const line = ['--import', AS_WINDOWS, MAIN, 'referee', '--high', '1', '--', ...command];
    const env = { ...ENGLISH, comspec: join(cwd, 'cmd') };
    return { cwd, ...spawnSync(process.execPath, line, { cwd, env, encoding: 'utf8' }) };
  };

  it('starts a .cmd file through cmd.exe, and keeps its arguments text', () => {
    const { cwd, status, stderr } = referee(
      'echo "$@" > line; echo 1; read answer',
      './my guess.cmd',
      'a&b',
    );
    expect(status, stderr).toBe(0);
    expect(readFileSync(join(cwd, 'line'), 'utf8')).toMatch(/\/c .*my guess\.cmd" "a&b"/);
  });

  it('says that a command is not there', () => {
    const { status, stderr } = referee('exit 1', 'nowhere');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/nowhere cannot be started/)]);
  });
});
