// Raadlab as users get it: installed in an empty folder.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { ENGLISH, folderWith } from '../support/cli.ts';

const PROGRAM = `
import { compare } from 'raadlab';
import { gemiddeld_aantal_beurten, HogerLager, random, SpelerDom } from 'raadlab/nl';
random.seed(50);
const mean = gemiddeld_aantal_beurten(new HogerLager(0, 100, 1000), new SpelerDom(), 1000);
console.log(mean.toFixed(3), compare({ seed: 50 }).map((score) => score.mean).join(' '));
`;

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env: ENGLISH, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const folder = folderWith();
  run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]!);
}

it.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL('.').href}`],
])('works when installed from %s', async (_, source) => {
  const home = folderWith({ 'package.json': '{}', 'use.mjs': PROGRAM, 'use.mts': PROGRAM });
  run(home, 'npm', 'install', source());

  expect(run(home, 'npx', 'raadlab', 'compare', '--seed', '50')).toMatch(
    /101\.088[^]*7\.5[^]*5\.868/,
  );
  expect(run(home, 'node', 'use.mjs')).toBe('101.088 101.088 7.5 5.868\n');

  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run(home, 'node', tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts')).toBe(
    '',
  );

  // A bundle for the browser puts a stand-in where a module of Node is imported.
  const bundle = await build({
    root: home,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input: join(home, 'use.mjs') } },
  });
  expect(JSON.stringify(bundle)).not.toContain('vite-browser-external');
});
