// A verdict depends on the work alone: real Python, under a clock and a machine that misbehave.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { HIGHER_LOWER } from '../../src/assignments/higher-lower/assignment.ts';
import { gradeClass } from '../../src/grading/grade-class.ts';
import { folderHandIn } from '../../src/grading/intake/hand-in.ts';
import { classReport, type ClassReport } from '../../src/grading/reports/json.ts';
import { connectPython, pythonSources } from '../../src/node/python.ts';
import type { Clock } from '../../src/remote/watchdog.ts';
import { Sandbox } from '../../src/runtimes/python/sandbox.ts';
import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { ENGLISH, folderWith, MAIN } from '../support/cli.ts';
import { hastyClock, sleepyClock } from '../support/clock.ts';

const CLASS = {
  'Ada.py': program('plain'),
  'Bo.py': program('lists', 'scores.append(spel.speel(speler))', 'pass'),
  'Cas.py': program('lists'),
  'Dex.py': WRONG_BUT_LUCKY['secret from 0'],
};

async function graded(files: Record<string, string>, clock?: Clock) {
  const blobs = Object.entries(files).map(([name, source]) => [name, new Blob([source])] as const);
  const results = await gradeClass([folderHandIn('class', blobs)], {
    assignment: HIGHER_LOWER,
    runtimes: { python: (driver) => new Sandbox(connectPython, pythonSources(driver), clock) },
    cores: 1,
  });
  return JSON.parse(JSON.stringify(classReport(results, 'en'))) as ClassReport;
}

let quiet: ClassReport;
beforeAll(async () => {
  quiet = await graded(CLASS);
  expect(quiet.submissions.map(({ score }) => score)).toEqual([10, 8, 10, 8]);
});

it('gives the same verdicts under a clock that jumps', async () => {
  expect(await graded(CLASS, sleepyClock())).toEqual(quiet);
});

it.runIf(process.platform !== 'win32')(
  'gives the same verdicts when it is stopped and continued',
  async () => {
    const child = spawn(process.execPath, [MAIN, 'check', folderWith(CLASS), '--json'], {
      env: ENGLISH,
      detached: true,
    });
    const isRunning = () => child.exitCode === null && child.signalCode === null;
    const signalGroup = (signal: string) => isRunning() && process.kill(-child.pid!, signal);
    onTestFinished(() => void signalGroup('SIGKILL'));
    const [stdout, exit] = [text(child.stdout), once(child, 'exit')];

    // Short stops from start to end, since nobody can tell when it judges. Three of them outlast its patience.
    let stops = 0;
    while (isRunning()) {
      await Promise.race([sleep(400), exit]);
      if (!signalGroup('SIGSTOP')) break;
      await sleep([3, 5, 7].includes(++stops) ? 5500 : 50);
      signalGroup('SIGCONT');
    }
    expect(stops).toBeGreaterThan(2);
    expect(JSON.parse(await stdout)).toEqual(quiet);
  },
);

it('gives no mark to a hang that steps cannot count, and judges the others', async () => {
  const hang = program('plain', 'totaal = 0', 'totaal = sum(__import__("itertools").count())');
  const { submissions } = await graded(
    { 'Ada.py': hang, 'Bo.py': program('plain') },
    hastyClock(5),
  );
  expect(submissions).toMatchObject([
    { judged: false, reason: 'timeout', score: null },
    { score: 10 },
  ]);
});
