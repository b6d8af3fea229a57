import { fork } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Connect, News } from '../remote/protocol.ts';
import { HARNESS, type Beat, type Python, type Sources } from '../runtimes/python/python.ts';
import { Sandbox } from '../runtimes/python/sandbox.ts';
import { enderOf } from './child.ts';
import { DIST } from './paths.ts';

/** In pages of 64 kB: 256 MB. A runaway list then ends in a MemoryError. */
const MEMORY_PAGES = 4096;
/** V8 optimises a function after this much work. By default, optimising is half of a start. */
const TIERING_BUDGET = 1e9;
const LONGEST_BEAT = 64;

/** The harness and a driver. */
export function pythonSources(driver: string): Sources {
  const files = [HARNESS, driver].flatMap((folder) =>
    readdirSync(join(DIST, folder))
      .filter((name) => name.endsWith('.py'))
      .map((name) => [name, readFileSync(join(DIST, folder, name), 'utf8')] as const),
  );
  return Object.fromEntries(files);
}

/** Python that can read Raadlab's and Pyodide's own files, and no others. Close it after use. */
export function openPython(driver: string): Python {
  return new Sandbox(connectPython, pythonSources(driver));
}

export const connectPython: Connect<Beat> = (hear) => {
  // Found here, because the child may not follow the links that lead to it.
  const pyodide = createRequire(import.meta.url).resolve('pyodide/pyodide.mjs');
  const child = fork(join(DIST, 'node/python-process.js'), [pathToFileURL(pyodide).href], {
    execArgv: [
      ...fewRights(pyodide),
      '--disallow-code-generation-from-strings',
      `--wasm-max-mem-pages=${MEMORY_PAGES}`,
      `--wasm-tiering-budget=${TIERING_BUDGET}`,
    ],
    env: {},
    // An uncaught error in Pyodide prints a megabyte of its source.
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
  child
    .on('message', (news) => hear(news as News<Beat>))
    .on('error', (error) => hear({ died: error.message }))
    .on('exit', (code, signal) => hear({ died: `exit ${code ?? signal ?? ''}` }));
  let unread = '';
  child.stdout?.setEncoding('latin1').on('data', (chunk: string) => {
    const lines = (unread + chunk).slice(-LONGEST_BEAT).split('\n');
    unread = lines.pop() ?? '';
    const last = lines.at(-1);
    if (last !== undefined) hear({ progress: last.match(/\d+/g)?.map(Number) ?? [] });
  });
  return { send: (order) => child.send(order), end: enderOf(child) };
};

function fewRights(pyodide: string): string[] {
  // Pyodide imports ws, which pnpm keeps behind a link: both ends of that must be readable.
  const { resolve } = createRequire(pyodide);
  const links = (resolve.paths('ws') ?? []).map((folder) => join(folder, 'ws')).filter(existsSync);
  const readable = new Set([DIST, dirname(pyodide), dirname(resolve('ws')), ...links.slice(0, 1)]);
  // Node 20 and Node 24 each refuse the other's name for this flag.
  const flag = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  return [flag, ...Array.from(readable, (folder) => `--allow-fs-read=${folder}`)];
}
