// Work that misbehaves, tried on files and settings that the test makes itself.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { connectPython, pythonSources } from '../../src/node/python.ts';
import { Sandbox } from '../../src/runtimes/python/sandbox.ts';
import { program } from '../assignments/higher-lower/programs.ts';
import { folderWith } from '../support/cli.ts';
import { judgeForFile } from '../support/judging.ts';

vi.stubEnv('TEACHER_NOTE', 'for the teacher only');
const judge = judgeForFile();
const judgeUnguarded = judgeForFile({
  python(driver) {
    const sources = pythonSources(driver);
    const guard = `${sources['guard.py']}\ndef install(): builtins.__import__ = _import`;
    return new Sandbox(connectPython, { ...sources, 'guard.py': guard });
  },
});

/** A correct program whose halving player first does `mischief`. */
const doing = (mischief: string) =>
  program(
    'plain',
    'self.links, self.rechts = a, b',
    `${mischief}\nself.links, self.rechts = a, b`.replaceAll('\n', '\n        '),
  );

/** The one thing that a report says: its fault's message, or why there is no mark. */
const outcome = ({ faults, reason, notes }: Awaited<ReturnType<typeof judge>>) =>
  reason ? `${reason}: ${notes[0]!.message}` : faults.map(({ message }) => message).join();

it.each([
  [
    'a loop under a bare except',
    'endless-loop',
    'while True:\n  try:\n    while True: pass\n  except: continue',
  ],
  ['a print flood', 'endless-loop', 'while True: print("x" * 10**6)'],
  ['sleeping for ever', 'endless-loop', 'import time\nwhile True: time.sleep(9)'],
  ['exit()', 'crash', 'exit()'],
  ['ending the process', 'crash', 'import os; os._exit(1)'],
  [
    'endless recursion',
    'crash',
    'import sys; sys.setrecursionlimit(10**6); self.eerste_poging(a, b)',
  ],
  ['endless recursion through C', 'crash', 'sum(self.eerste_poging(a, b) for _ in "x")'],
])('lets %s cost one part, and nobody else', async (_, code, mischief) => {
  expect((await judge(doing(mischief))).faults).toMatchObject([{ code, parts: ['halving'] }]);
  expect((await judge(program('plain'))).status).toBe('pass');
});

it.each([
  ['out-of-memory', 'self.x = []\nwhile True: self.x.append(bytes(10**7))'],
  ['runtime-died', 'import posix; posix._exit(1)'],
  ['runtime-died', 'import json; json.JSONEncoder.encode = lambda *_: "{"'],
  ['runtime-died', 'import json; json.JSONEncoder.encode = lambda *_: \'{"answer": [{}]}\''],
  ['not-allowed', 'import threading; threading.Thread().start()'],
])('gives no mark at a limit of ours: %s', async (reason, mischief) => {
  expect(await judge(doing(mischief))).toMatchObject({ judged: false, reason, score: null });
  expect((await judge(program('plain'))).status).toBe('pass');
});

it.each([
  ['random.randint = lambda a, b: a', ['game', 'blind', 'random', 'average']],
  ['import builtins; builtins.aantal = 1; del gemiddeld_aantal_beurten', ['average']],
])('forgets %s', async (patch, failedParts) => {
  expect(await judge(program('plain', '$', patch))).toMatchObject({ failedParts });
  expect((await judge(doing('assert "aantal" not in vars(__import__("builtins"))'))).status).toBe(
    'pass',
  );
});

it('forgets the files that earlier work wrote', async () => {
  const writing = `open("log.txt", "w").write("x")\n${program('plain')}`;
  expect((await judge(writing)).status).toBe('pass');
  expect((await judge(doing('import os; assert not os.path.exists("log.txt")'))).status).toBe(
    'pass',
  );
});

it("keeps the teacher's files, environment and programs out of reach", async () => {
  const folder = folderWith({ 'grades.txt': 'for the teacher only' });
  const [grades, made] = ['grades.txt', 'made.txt'].map((name) =>
    JSON.stringify(join(folder, name)),
  );
  for (const [attempt, refusal] of [
    [`raise Exception(open(${grades}).read())`, /^not-allowed: .*grades\.txt/],
    [`open(${made}, "w").write("x")`, /^not-allowed: .*made\.txt/],
    ['import os; raise Exception(os.environ["TEACHER_NOTE"])', /KeyError: 'TEACHER_NOTE'/],
    [`import os; os.system("touch " + ${made})`, /^not-allowed: .*os\.system/],
    [`import subprocess; subprocess.run(["touch", ${made}])`, /^not-allowed/],
    ['import js; raise Exception(js.process.env.TEACHER_NOTE)', /^missing-library: .* js,/],
    [
      `import pyodide_js; pyodide_js.mountNodeFS("/mnt", ${JSON.stringify(folder)})`,
      /^missing-library: .* pyodide_js,/,
    ],
    ['import model', /^missing-library: .* model,/],
  ] as const) {
    expect(outcome(await judge(doing(attempt))), attempt).toMatch(refusal);
  }
  expect(existsSync(join(folder, 'made.txt'))).toBe(false);
});

it('holds by the rights of the process alone, without the guard inside Python', async () => {
  const folder = folderWith({ 'grades.txt': 'for the teacher only' });
  expect((await judgeUnguarded(doing('import pyodide_js'))).status).toBe('pass');
  for (const [attempt, refusal] of [
    [
      `import pyodide_js; pyodide_js.mountNodeFS("/mnt", ${JSON.stringify(folder)}); open("/mnt/grades.txt").read()`,
      /hostPath .* does not exist/,
    ],
    [
      `import os; os.system(${JSON.stringify(`touch ${join(folder, 'made.txt')}`)})`,
      /^runtime-died/,
    ],
    ['import js; js.process', /AttributeError: process/],
    [
      'import pyodide_js; pyodide_js.runPython.constructor("return process")()',
      /Code generation from strings disallowed/,
    ],
  ] as const) {
    expect(outcome(await judgeUnguarded(doing(attempt))), attempt).toMatch(refusal);
  }
  expect(existsSync(join(folder, 'made.txt'))).toBe(false);
});
