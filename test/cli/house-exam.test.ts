import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, MAIN, raadlab } from '../support/cli.ts';

it('writes the statement and the model solution, and overwrites neither', async () => {
  const out = folderWith();
  expect((await raadlab(['house-exam', '--out', out, '--lang', 'nl'])).code).toBe(0);
  expect(readFileSync(join(out, 'opgave.md'), 'utf8')).toMatch(
    /^# Huizen kopen\n[^]*\n## De training/,
  );
  expect(readFileSync(join(out, 'modeloplossing.cs'), 'utf8')).toContain('int HuisPrijs()');
  expect((await raadlab(['house-exam', '--out', out, '--lang', 'nl'])).code).toBe(2);
});

it('says in one line how to get .NET, and gives no marks without it', () => {
  const folder = folderWith({ 'Program.cs': 'int BudgetGenerator() => 0;' });
  const line = [MAIN, 'check', 'Program.cs', '--json', '--out', 'results'];
  const env = { PATH: folder, DOTNET_ROOT: folder, LC_ALL: 'C' };
  expect(spawnSync(process.execPath, line, { cwd: folder, env, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^[^\n]*needs the \.NET SDK[^\n]*dotnet\.microsoft\.com[^\n]*\n$/,
    ),
  });
  expect(existsSync(join(folder, 'results/results.json'))).toBe(false);
});
