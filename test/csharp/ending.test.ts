import { it } from 'vitest';
import { fileWith, start } from '../support/cli.ts';
import { expectAllToEnd, freezeRuntime } from '../support/processes.ts';
import { MODEL_SOURCE } from './judging.ts';

it.runIf(process.platform === 'linux').each(['SIGKILL', 'SIGTERM', 'SIGHUP'] as const)(
  'leaves no host behind after %s',
  async (signal) => {
    const { child } = start(['check', fileWith('Program.cs', MODEL_SOURCE)]);
    await freezeRuntime(child, /RaadlabHost\.dll/);
    await expectAllToEnd(child, signal);
  },
);
