import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { answerExam, examVersions } from '../../src/index.ts';
import { folderWith, raadlab } from '../support/cli.ts';

it('answers as JSON', async () => {
  expect((await raadlab('exam --json')).json()).toMatchObject({
    easyCount: 22,
    turnCounts: [2, 3, 4],
    formulaBound: 6,
    remaining: [25, 12, 6, 3, 1],
    worstCase: 5,
  });
});

it('shows the steps', async () => {
  const { stdout } = await raadlab('exam --lang nl');
  for (const step of ['9 + 6 + 7 = 22', '5 → 7 → 9 → 8', '2, 3 of 4', '16 ≤ 25 < 32', '2^(m-1)']) {
    expect(stdout).toContain(step);
  }
});

it.each(['--high 5', '--digits 11', '--digits 1', '--n 1', '--secret 0'])(
  'refuses %s',
  async (flag) => {
    expect(await raadlab(`exam ${flag}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^--\w+: /),
    });
  },
);

it('writes sheets without answers, and keys with them', async () => {
  const out = join(folderWith(), 'new/folder');
  const { files } = (await raadlab(`worksheet --seed 50 --out ${out} --json`)).json();
  expect(files).toHaveLength(4);
  const [sheet, key] = files.map((file: string) => readFileSync(file, 'utf8'));
  const path = answerExam(examVersions(50, 1)[0]).paths[0]!.join(' → ');
  expect(key).toContain(path);
  expect(sheet).not.toContain('→');
  expect(sheet).toContain('<msup>');
  expect(sheet + key).not.toMatch(/src=|href=|url\(|\$/);
});

it('replaces a file only with --force', async () => {
  const out = folderWith({ 'version-02-key.html': 'mine' });
  expect(await raadlab(`worksheet --out ${out}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readdirSync(out)).toHaveLength(1);
  expect((await raadlab(`worksheet --out ${out} --force`)).code).toBe(0);
  expect(readFileSync(join(out, 'version-02-key.html'), 'utf8')).toContain('answer key');
});
