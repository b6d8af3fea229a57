// Raadlab as users get it: installed in an empty folder.

import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, vi } from 'vitest';
import { launchBrowser } from '../web/browser.ts';
import { expectText, press } from '../web/site.ts';
import { ENGLISH, folderWith, start } from './cli.ts';

const PROGRAM = `
import { compare } from 'raadlab';
import { gemiddeld_aantal_beurten, HogerLager, random, SpelerDom } from 'raadlab/nl';
random.seed(50);
const mean = gemiddeld_aantal_beurten(new HogerLager(0, 100, 1000), new SpelerDom(), 1000);
console.log(mean.toFixed(3), compare({ seed: 50 }).map((score) => score.mean).join(' '));
`;

const CHECKING = `
import { check } from 'raadlab/check';
import { answerExam } from 'raadlab/exam';
import { compare } from 'raadlab/guess';
import { startTraining } from 'raadlab/houses';
const { submissions } = await check({ name: 'Bo.py', content: 'class HogerLager: pass' });
console.log(submissions[0]?.score, [answerExam, compare, startTraining].every(Boolean));
`;

export const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env: ENGLISH, encoding: 'utf8', stdio: 'pipe' });

async function expectSiteToWork(installed: string, oneFile: string) {
  const { written } = start('serve --port 0', join(installed, 'dist/cli/main.js'));
  const address = await vi.waitUntil(() => /http\S+/.exec(written.stdout)?.[0], 20_000);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ locale: 'en' });
    for (const site of [address, pathToFileURL(oneFile).href]) {
      await page.goto(`${site}#/compare?seed=50`);
      await page.getByText('Add your own player').click();
      await press(page, 'Let it play');
      await expectText(page, /101\.088[^]*MijnSpeler\s+\d/);
    }
  } finally {
    await browser.close();
  }
}

export async function expectToWorkFrom(source: string) {
  const home = folderWith({
    'package.json': '{}',
    'use.mjs': PROGRAM,
    'use.mts': PROGRAM,
    'check.mjs': CHECKING,
    'check.mts': CHECKING,
  });
  run(home, 'npm', 'install', source);

  expect(run(home, 'npx', 'raadlab', 'compare', '--seed', '50')).toMatch(
    /101\.088[^]*7\.5[^]*5\.868/,
  );
  expect(run(home, 'node', 'use.mjs')).toBe('101.088 101.088 7.5 5.868\n');

  expect(run(home, 'node', 'check.mjs')).toBe('0 true\n');

  const installed = join(home, 'node_modules/raadlab');
  const checked = run(
    home,
    'npx',
    'raadlab',
    'check',
    join(installed, 'dist/assignments/higher-lower/python/model.py'),
  );
  expect(checked).toContain('10 of 10');
  expect(
    run(home, 'npx', 'raadlab', 'compare', '--player', join(installed, 'examples/thirds.ts')),
  ).toContain('Thirds');
  run(home, 'npx', 'raadlab', 'site', '--out', 'my raadlab.html');
  await expectSiteToWork(installed, join(home, 'my raadlab.html'));

  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(
    run(home, 'node', tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts', 'check.mts'),
  ).toBe('');

  // A bundle for the browser puts a stand-in where a module of Node is imported.
  const bundle = await build({
    root: home,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input: join(home, 'use.mjs') } },
  });
  expect(JSON.stringify(bundle)).not.toContain('vite-browser-external');
}
