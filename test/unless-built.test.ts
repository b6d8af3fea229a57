import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { unlessBuilt } from '../scripts/unless-built.ts';
import { folderWith } from './support/cli.ts';

type At = (name: string) => string;

function project() {
  const folder = folderWith({ 'src/deep/a': 'one', 'dist/old': '' });
  const at: At = (name) => join(folder, name);
  const paths = {
    inputs: [at('src')],
    outputs: [at('dist'), at('src/made')],
    stamp: at('x/stamp'),
  };
  /** Says whether it had to build. */
  async function build(meanwhile = () => {}) {
    let hasBuilt = false;
    await unlessBuilt(paths, async () => {
      for (const name of ['dist/a', 'src/made']) writeFileSync(at(name), 'built');
      meanwhile();
      hasBuilt = true;
    });
    return hasBuilt;
  }
  return { at, build };
}

it.each<[string, (at: At) => void]>([
  ['an edit of the same length', (at) => writeFileSync(at('src/deep/a'), 'two')],
  ['a new source', (at) => writeFileSync(at('src/b'), '')],
  ['a renamed source', (at) => renameSync(at('src/deep/a'), at('src/deep/b'))],
  ['an edited output', (at) => writeFileSync(at('dist/a'), 'spoilt')],
  ['a removed output', (at) => rmSync(at('src/made'))],
])('builds once, and again after %s', async (_, change) => {
  const { at, build } = project();
  expect([await build(), await build()]).toEqual([true, false]);
  change(at);
  expect([await build(), await build()]).toEqual([true, false]);
});

it('builds again after a build that failed, or during which the source changed', async () => {
  const { at, build } = project();
  await expect(build(() => readFileSync(at('absent')))).rejects.toThrow('ENOENT');
  expect(await build(() => writeFileSync(at('src/deep/a'), 'two'))).toBe(true);
  expect(await build()).toBe(true);
});
