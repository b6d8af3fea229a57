import { fork } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FromGuest, Sources, StartGuest } from '../runtimes/python/messages.ts';
import { Sandbox } from '../runtimes/python/sandbox.ts';
import { DIST } from './paths.ts';

/** In pages of 64 kB: 256 MB. A runaway list then ends in a MemoryError. */
const MEMORY_PAGES = 4096;

export function harnessSources(): Sources {
  const folder = join(DIST, 'check/python');
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** Python that can read Raadlab's and Pyodide's own files, and no others. Close it after use. */
export function openPython(sources = harnessSources()): Sandbox {
  return new Sandbox(startProcess, sources);
}

const startProcess: StartGuest = (hear) => {
  const child = fork(join(DIST, 'node/python-process.js'), {
    execArgv: [
      ...fewRights(),
      '--disallow-code-generation-from-strings',
      `--wasm-max-mem-pages=${MEMORY_PAGES}`,
    ],
    env: {},
    // An uncaught error in Pyodide prints a megabyte of its source.
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
  child
    .on('message', (message) => hear(message as FromGuest))
    .on('error', (error) => hear({ kind: 'died', reason: error.message }))
    .on('exit', (code, signal) => hear({ kind: 'died', reason: `exit ${code ?? signal ?? ''}` }));
  let unread = '';
  child.stdout?.setEncoding('latin1').on('data', (chunk: string) => {
    const lines = (unread + chunk).slice(-64).split('\n');
    unread = lines.pop() ?? '';
    const [game, turn] = lines.at(-1)?.split(' ').map(Number) ?? [];
    if (game && turn) hear({ kind: 'beat', game, turn });
  });
  const kill = (): void => {
    process.off('exit', kill);
    child.kill('SIGKILL');
  };
  // A child in an endless loop would never notice that its parent has gone.
  process.on('exit', kill);
  return { send: (message) => child.send(message), kill };
};

function fewRights(): string[] {
  const pyodide = createRequire(import.meta.url).resolve('pyodide');
  const readable = [DIST, dirname(pyodide), dirname(createRequire(pyodide).resolve('ws'))];
  // Node 20 and Node 24 each refuse the other's name for this flag.
  const flag = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  return [flag, ...readable.map((folder) => `--allow-fs-read=${folder}`)];
}
