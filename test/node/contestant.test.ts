// Windows is played here: the platform's name is changed, and `taskkill` is only noted.

import { spawnSync } from 'node:child_process';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startContestant } from '../../src/node/contestant.ts';

vi.mock('node:child_process', async (original) => ({
  ...(await original<object>()),
  spawnSync: vi.fn(),
}));

beforeEach(() => void vi.spyOn(process, 'platform', 'get').mockReturnValue('win32'));
afterEach(() => {
  vi.restoreAllMocks();
  vi.mocked(spawnSync).mockClear();
});

const started = (script: string) =>
  startContestant([process.execPath, '-e', script], 60, new AbortController().signal);

it('leaves alone the id of a program that has exited', async () => {
  const contestant = await started('');
  expect(await contestant.next()).toEqual({ status: '0' });
  await contestant.stop();
  expect(spawnSync).not.toHaveBeenCalled();
});

it('ends a program that still runs, with its descendants, once', async () => {
  const contestant = await started('console.log(process.pid); process.stdin.resume()');
  const { line: pid } = (await contestant.next()) as { line: string };
  const stopped = contestant.stop();
  contestant.say('correct', true);
  await stopped;
  expect(spawnSync).toHaveBeenCalledExactlyOnceWith('taskkill', ['/pid', pid, '/t', '/f']);
});
