import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { fileWith, raadlab, start } from '../support/cli.ts';

const referee = (flags: string, script: string) =>
  raadlab(['referee', ...flags.split(' '), '--json', '--', process.execPath, '-e', script]);

/** A program that halves, and runs `then` once it has heard "correct". */
const halving = (high: number, then = '') => `
  let [low, high] = [1, ${high}];
  const guess = () => (low + high) >> 1;
  console.log(guess());
  require('readline').createInterface({ input: process.stdin }).on('line', (answer) => {
    if (answer === 'correct') { ${then}; return; }
    if (answer === 'lower') high = guess() - 1; else low = guess() + 1;
    process.stdout.write(' ' + guess() + '\\r\\n\\n');
  });`;
const STAY = 'setInterval(() => {}, 1000)';

it('accepts a program that halves, with its exact mean over all secrets', async () => {
  const { code, json } = await referee('--high 6 --max-turns 3 --all --time-limit 20', halving(6));
  expect([code, json()]).toMatchObject([
    0,
    { verdict: 'accepted', games: 7, mean: 7 / 3, worst: 3 },
  ]);
});

it.each([
  ['wrong-answer', 'not-a-number', 'console.log("Guess: 5")'],
  ['wrong-answer', 'not-a-number', 'console.log(2.5); process.exitCode = 1'],
  ['wrong-answer', 'not-a-number', 'for (;;) require("fs").writeSync(1, "x".repeat(1000))'],
  ['wrong-answer', 'out-of-range', 'process.stdout.write("7")'],
  ['wrong-answer', 'out-of-turns', 'for (;;) require("fs").writeSync(1, "2\\n")'],
  ['wrong-answer', 'late-output', halving(6, 'console.log("done")')],
  ['wrong-answer', 'early-exit', 'console.log(3)'],
  ['crash', 'bad-exit', 'throw new Error("oops")'],
  ['crash', 'bad-exit', 'process.kill(process.pid, "SIGKILL")'],
  ['crash', 'bad-exit', halving(6, 'process.exit(3)')],
])('rules %s for %s', async (verdict, kind, script) => {
  const { code, json } = await referee('--high 6 --time-limit 20', script);
  expect([code, json()]).toMatchObject([1, { verdict, foul: { kind } }]);
});

it.each([
  ['silence', STAY, /flush/],
  [
    'silence',
    'for (;;) try { require("fs").writeSync(1, "\\n"); require("fs").writeSync(2, "x".repeat(999)) } catch {}',
    /xxx/,
  ],
  ['no-exit', halving(6, STAY), /3 → lower\n {2}1 → correct/],
])('rules time-limit for %s', async (kind, script, shown) => {
  const { json, stderr } = await referee('--high 6 --time-limit 2,5', script);
  expect(json()).toMatchObject({ verdict: 'time-limit', foul: { kind } });
  expect(stderr).toMatch(shown);
});

it("shows the failing game and the program's stderr, in Dutch", async () => {
  const { stderr } = await referee(
    '--high 6 --time-limit 20 --lang nl',
    halving(6, 'console.error("au"); process.exitCode = 3'),
  );
  expect(stderr).toContain(
    'Het spel met geheim getal 1:\n  3 → lower\n  1 → correct\n\nHet programma schreef op stderr:\n  au\n',
  );
});

it('gives its verdict as a real process, while a flood waits unread', async () => {
  const flood = 'for (;;) try { require("fs").writeSync(1, "3\\n".repeat(30000)) } catch {}';
  const { code, json } = await start([
    'referee',
    '--time-limit',
    '20',
    '--json',
    '--',
    process.execPath,
    '-e',
    flood,
  ]).ended;
  expect([code, json().verdict]).toEqual([1, 'wrong-answer']);
});

it.each([
  ['referee -- no-such-program', /cannot be started/],
  ['referee', /<command> is missing/],
  ['referee --time-limit 0 -- node', /not a time above 0/],
])('refuses %s', async (line, cause) => {
  expect(await raadlab(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

/** A program with a child that holds its pipes open, and keeps adding to a file while it lives. */
function leavingBehind(detached: boolean, rest: string) {
  const pulse = fileWith('pulse', '');
  const beat = `setInterval(() => require('fs').appendFileSync(${JSON.stringify(pulse)}, '.'), 10); setTimeout(process.exit, 30000)`;
  const script = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(beat)}], { stdio: 'inherit', detached: ${detached} }).unref();
    while (!require('fs').statSync(${JSON.stringify(pulse)}).size);
    ${rest}`;
  const beats = () => readFileSync(pulse).length;
  const isAlive = async () => {
    const before = beats();
    await new Promise((resolve) => setTimeout(resolve, 300));
    return beats() > before;
  };
  return { script, beats, isAlive };
}

it.each(process.platform === 'linux' ? [false, true] : [false])(
  'leaves no child behind, detached: %s',
  async (detached) => {
    const { script, beats, isAlive } = leavingBehind(detached, 'console.log(1)');
    expect((await referee('--high 1 --time-limit 20', script)).json().verdict).toBe('accepted');
    expect([beats() > 0, await isAlive()]).toEqual([true, false]);
  },
);

it('leaves no child behind on Ctrl-C', async () => {
  const { script, beats, isAlive } = leavingBehind(false, STAY);
  const { child, ended } = start([
    'referee',
    '--time-limit',
    '60',
    '--',
    process.execPath,
    '-e',
    script,
  ]);
  await vi.waitUntil(beats, 20_000);
  child.kill('SIGINT');
  expect([(await ended).code, await isAlive()]).toEqual([130, false]);
});
