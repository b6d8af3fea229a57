// What judging by samples costs, beside the very same calls in bare Pyodide. See docs/performance.md.

import { basename } from 'node:path';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import { ownOf } from '../src/assignments/own/assignment.ts';
import { readFolder, textsIn, type Folder } from '../src/assignments/own/folder/folder.ts';
import { judge } from '../src/assignments/own/judging/judge.ts';
import type { Batch, RunnableCase, Runner } from '../src/assignments/own/judging/runner.ts';
import { casesIn } from '../src/assignments/own/key.ts';
import type { Bundle } from '../src/grading/intake/hand-in.ts';
import { PATIENCE_MS } from '../src/grading/judge-all.ts';
import { handInAt } from '../src/node/hand-ins.ts';
import { openPython } from '../src/node/python.ts';
import { bytesOf } from '../src/runtimes/data-files.ts';
import type { Runtimes } from '../src/runtimes/runtimes.ts';
import { cpuSeconds, figure, report } from './measure.ts';

const FOLDERS = ['bench/monte-carlo', 'examples/assignments/simulation'];
const REPLIES = 10;

/** How often each piece of Python was run. */
type Calls = Map<string, number>;

export const sampling = (): Promise<void> => againstBare(FOLDERS);

export async function againstBare(paths: readonly string[]): Promise<void> {
  const pyodide = await loadPyodide();
  for (const path of paths) {
    const folder = readFolder(await textsIn((await handInAt(path)) as Bundle));
    for (const [name, content] of Object.entries(folder.data))
      pyodide.FS.writeFile(name, bytesOf(content));
    for (const { what, calls, seconds, inPython } of await judging(folder)) {
      const bare = calling(pyodide, folder, calls);
      const runs = [...calls.values()].reduce((sum, count) => sum + count);
      report(
        `\`${basename(path)}\`, ${runs} runs of ${what}`,
        `${figure(seconds)} s, of which ${figure(inPython)} s in Python; bare Pyodide ${figure(bare)} s; ${figure(seconds / bare)} times as long`,
      );
    }
  }
}

interface Judged {
  readonly what: string;
  readonly calls: Calls;
  readonly seconds: number;
  readonly inPython: number;
}

/** From a Python that has started to the verdict, in both processes. */
async function judging(folder: Folder): Promise<Judged[]> {
  const engine = folder.language.start({ python: openPython } as Runtimes);
  try {
    await engine.version();
    const own = ownOf(folder);
    const judged: Judged[] = [];
    for (const what of ['the model and one correct submission', 'a further submission']) {
      const calls: Calls = new Map();
      const runner = counting(engine.runner(PATIENCE_MS.alone), calls);
      const [start, here] = [cpuSeconds(), process.cpuUsage()];
      const sitting = { ...own, key: await own.key(runner), runner, seed: '', onPart: undefined };
      const { faults } = await judge([folder.solution], sitting);
      if (faults.length > 0) throw new Error('The model has failed its own assignment.');
      const seconds = cpuSeconds() - start;
      judged.push({ what, calls, seconds, inPython: seconds - secondsSince(here) });
    }
    return judged;
  } finally {
    engine.close();
  }
}

function secondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** A walk that is given up counts as time, and not as calls. */
function counting(runner: Runner, calls: Calls): Runner {
  const [walk, sample] = [runner.walk.bind(runner), runner.sample.bind(runner)];
  const count = <Ran extends Batch>(one: RunnableCase, ran: Ran): Ran => {
    const code = one.code || startOf(one);
    calls.set(code, (calls.get(code) ?? 0) + ran.runs);
    return ran;
  };
  runner.waiting = () => runner;
  runner.walk = (one) => walk(one).then((ran) => (ran.law ? count(one, ran) : ran));
  runner.sample = async (one, ...rest) => count(one, await sample(one, ...rest));
  return runner;
}

/** A whole program reads from memory and prints to it. Every reply is 1, which costs nothing. */
function startOf({ input, reply }: RunnableCase): string {
  const typed = JSON.stringify(input + (reply === null ? '' : '1\n'.repeat(REPLIES)));
  return `sys.stdin, sys.stdout = io.StringIO(${typed}), io.StringIO(); exec(PROGRAM, {})`;
}

/** Each case stands in a plain loop, which keeps nothing. */
function calling(pyodide: PyodideAPI, folder: Folder, calls: Calls): number {
  const loops = [...calls].map(
    ([code, runs]) =>
      ` for _ in range(${runs}):\n  try:\n${code.replace(/^/gm, '   ')}\n  except (ValueError, EOFError): pass`,
  );
  const { text } = folder.solution;
  const model = casesIn(folder).every(({ code }) => code)
    ? text
    : `import io, sys\nPROGRAM = compile(${JSON.stringify(text)}, "model", "exec")`;
  pyodide.runPython(`${model}\ndef all_calls():\n${loops.join('\n')}`);
  const start = process.cpuUsage();
  pyodide.runPython('all_calls()');
  return secondsSince(start);
}
