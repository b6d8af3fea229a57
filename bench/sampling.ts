// What judging by samples costs, beside the very same calls in bare Pyodide. See docs/performance.md.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import { ownOf } from '../src/assignments/own/assignment.ts';
import { readFolder, type Folder } from '../src/assignments/own/folder/folder.ts';
import { judge } from '../src/assignments/own/judging/judge.ts';
import type { Batch, Runner } from '../src/assignments/own/judging/runner.ts';
import { PATIENCE_MS } from '../src/grading/judge-all.ts';
import { openPython } from '../src/node/python.ts';
import type { Runtimes } from '../src/runtimes/runtimes.ts';
import { cpuSeconds, figure, report } from './measure.ts';

const FOLDERS = ['bench/monte-carlo', 'examples/assignments/simulation'];

/** How often each case's code was run. */
type Calls = Map<string, number>;

export async function sampling(): Promise<void> {
  const pyodide = await loadPyodide();
  for (const path of FOLDERS) {
    const texts = readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]);
    const folder = readFolder({ path, texts: Object.fromEntries(texts) as Record<string, string> });
    const calls: Calls = new Map();
    const judged = await judging(folder, calls);
    const bare = calling(pyodide, folder, calls);
    const runs = [...calls.values()].reduce((sum, count) => sum + count);
    report(
      `\`${path}\`, ${runs} runs of the model and one correct submission`,
      `${figure(judged)} s; bare Pyodide ${figure(bare)} s; ${figure(judged / bare)} times as long`,
    );
  }
}

/** From a Python that has started to the verdict, in both processes. */
async function judging(folder: Folder, calls: Calls): Promise<number> {
  const engine = folder.language.start({ python: openPython } as Runtimes);
  try {
    await engine.version();
    const runner = counting(engine.runner(PATIENCE_MS.alone), calls);
    const start = cpuSeconds();
    const own = ownOf(folder);
    const sitting = { ...own, key: await own.key(runner), runner, seed: '', onPart: undefined };
    const { faults } = await judge([folder.solution], sitting);
    if (faults.length > 0) throw new Error('The model has failed its own assignment.');
    return cpuSeconds() - start;
  } finally {
    engine.close();
  }
}

/** A walk that is given up counts as time, and not as calls. */
function counting(runner: Runner, calls: Calls): Runner {
  const [walk, sample] = [runner.walk.bind(runner), runner.sample.bind(runner)];
  const count = <Ran extends Batch>(code: string, ran: Ran): Ran => {
    calls.set(code, (calls.get(code) ?? 0) + ran.runs);
    return ran;
  };
  runner.waiting = () => runner;
  runner.walk = (one) => walk(one).then((ran) => (ran.law ? count(one.code, ran) : ran));
  runner.sample = async (one, ...rest) => count(one.code, await sample(one, ...rest));
  return runner;
}

/** Each case stands in a plain loop, which keeps nothing. */
function calling(pyodide: PyodideAPI, folder: Folder, calls: Calls): number {
  const loops = [...calls].map(
    ([code, runs]) =>
      ` for _ in range(${runs}):\n  try:\n${code.replace(/^/gm, '   ')}\n  except ValueError: pass`,
  );
  pyodide.runPython(`${folder.solution.text}\ndef all_calls():\n${loops.join('\n')}`);
  const start = process.cpuUsage();
  pyodide.runPython('all_calls()');
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
