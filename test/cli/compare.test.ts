import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { raadlab, start } from '../support/cli.ts';

it('prints JSON with the seed as a string', async () => {
  expect((await raadlab('compare --seed 50 --json --lang nl')).json()).toMatchObject({
    seed: '50',
    players: [
      { name: 'blind', totalTurns: 101088, mean: 101.088 },
      { name: 'random', totalTurns: 7500, mean: 7.5 },
      { name: 'halving', totalTurns: 5868, mean: 5.868 },
    ],
  });
});

it('takes typed numbers and the Dutch names of players', async () => {
  const flags = '--low 1 --high 1e12 --max-turns 60 --games 200 --seed 1.099.511.627.777';
  const { json } = await raadlab(`compare ${flags} --player Slim --player dom --json`);
  expect(json().players).toMatchObject([
    { name: 'halving', totalTurns: 7782, wins: 200 },
    { name: 'blind', totalTurns: 12000, wins: 0 },
  ]);
});

it('shows a fresh seed that repeats the run', async () => {
  const { stdout } = await raadlab('compare');
  const seed = /seed (\d+)/.exec(stdout)![1];
  expect((await raadlab(`compare --seed ${seed}`)).stdout).toBe(stdout);
});

it('prints a Dutch CSV', async () => {
  const { stdout } = await raadlab('compare --seed 50 --csv --lang nl');
  expect(stdout).toMatch(/^\uFEFFspeler;spellen;.*\r\nblind;1000;101088;101,088;/);
});

it('draws a histogram when no turn is allowed', async () => {
  expect((await raadlab('compare --max-turns 0 --games 1')).stdout).toMatch(/^ {2}0 █+ 100%$/m);
});

it('stops on Ctrl-C with 130', async () => {
  const { child, ended } = start('compare --games 1e9');
  await setTimeout(1500);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stdout: '', stderr: 'Stopped.\n' });
});

it('ends quietly when the pipe is closed', async () => {
  const { child, ended } = start('compare');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
