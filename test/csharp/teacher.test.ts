// A teacher's and a student's commands for an own assignment in C#.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check } from '../../src/library/check.ts';
import { ENGLISH, folderWith, MAIN, raadlab } from '../support/cli.ts';

async function started(...flags: string[]) {
  const desk = folderWith();
  const own = join(desk, 'own');
  await raadlab(['assignment', 'new', own, '--language', 'csharp', ...flags]);
  return { desk, own, model: readFileSync(join(own, 'solution.cs'), 'utf8') };
}

it.each(['--lang en', '--lang nl', '--lang en --program', '--lang nl --program'])(
  'goes from the example to a handout that marks work (%s)',
  async (flags) => {
    const { desk, own, model } = await started(...flags.split(' '));
    const handout = join(desk, 'own.raadlab');
    const handing = await raadlab(['assignment', 'handout', own, '--out', handout, '--json']);
    expect(handing.json()).toMatchObject({ hidden: 1, warnings: [] });
    const wrong = model.replace(/Next\((1, )?/, 'Next(0, 1 + ');
    const starter = readFileSync(join(own, 'starter.cs'), 'utf8');
    const scores = [];
    for (const content of [model, wrong, starter]) {
      const { submissions } = await check({ name: 'Bo.cs', content }, { assignment: handout });
      scores.push(submissions[0]!.score);
    }
    expect(scores).toEqual([4, expect.toSatisfy((score) => score !== null && score < 4), 0]);
  },
);

it('says what only Python has, and keeps two languages out of one folder', async () => {
  const { own } = await started();
  const refusalOf = async (...line: string[]) => (await raadlab(['assignment', ...line])).stderr;
  expect(await refusalOf('test', own, '--edits')).toMatch(/--edits cannot .* in C#/);
  expect(await refusalOf('new', own, '--force')).toMatch(/solution\.cs is the model .* in C#/);
  const withData = folderWith({
    ...Object.fromEntries(readdirSync(own).map((name) => [name, readFileSync(join(own, name))])),
    'files/a.txt': 'a',
  });
  expect(await refusalOf('test', withData)).toMatch(/C# cannot open data files/);
});

it('names the line of a model that does not compile, and leaves no folder', async () => {
  const { desk, own, model } = await started();
  writeFileSync(join(own, 'solution.cs'), model.replace('heads = 0', 'heads = "0"'));
  const out = join(desk, 'new/results');
  for (const line of [
    ['check', join(own, 'starter.cs'), '--assignment', own, '--out', out],
    ['assignment', 'handout', own, '--out', join(out, 'own.raadlab')],
  ])
    expect(await raadlab(line)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/solution\.cs, line 12:.*CS0029/),
    });
  expect(readdirSync(desk)).toEqual(['own']);
});

it('asks for the SDK where there is none, and leaves no folder', async () => {
  const { desk } = await started();
  const { status, stderr } = spawnSync(
    process.execPath,
    [MAIN, ...'check own/starter.cs --assignment own --out results'.split(' ')],
    { cwd: desk, encoding: 'utf8', env: { ...ENGLISH, PATH: desk, DOTNET_ROOT: '' } },
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs the .NET SDK')]);
  expect(readdirSync(desk)).toEqual(['own']);
});
