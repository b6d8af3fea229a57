// Submissions that misbehave, tried on files and settings that the test makes itself.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { judge } from '../../src/assignments/higher-lower/judge.ts';
import { harnessSources, openPython } from '../../src/node/python.ts';
import { folderWith } from '../support/cli.ts';
import { program } from './programs.ts';

vi.stubEnv('TEACHER_NOTE', 'for the teacher only');
const python = openPython();
afterAll(() => python.close());

/** A correct program whose halving player first does `mischief`. */
const doing = (mischief: string) =>
  program(
    'plain',
    'self.links, self.rechts = a, b',
    `${mischief}\nself.links, self.rechts = a, b`.replaceAll('\n', '\n        '),
  );

it.each([
  [
    'a loop under a bare except',
    'endless-loop',
    'while True:\n  try:\n    while True: pass\n  except: continue',
  ],
  ['a print flood', 'endless-loop', 'while True: print("x" * 10**6)'],
  ['sleeping for ever', 'endless-loop', 'import time\nwhile True: time.sleep(9)'],
  ['a sum that steps cannot count', 'endless-loop', 'sum(range(10**15))'],
  ['exit()', 'crash', 'exit()'],
  ['ending the process', 'crash', 'import os; os._exit(1)'],
  ['endless recursion', 'crash', 'self.eerste_poging(a, b)'],
  ['runaway memory', 'crash', 'self.x = []\nwhile True: self.x.append(bytes(10**7))'],
])('lets %s cost one part, and nobody else', async (_, code, mischief) => {
  expect((await judge(python, doing(mischief))).faults).toMatchObject([
    { code, parts: ['halving'] },
  ]);
  expect((await judge(python, program('plain'))).status).toBe('pass');
});

it.each([
  'random.randint = lambda a, b: a',
  'import builtins; builtins.range = None',
  'import json; json.JSONEncoder.encode = lambda *_: "{"',
  'import json; json.JSONEncoder.encode = lambda *_: "[{}]"',
])('forgets %s', async (patch) => {
  expect((await judge(python, program('plain', '$', patch))).status).toBe('fail');
  expect((await judge(python, program('plain'))).status).toBe('pass');
});

it("keeps the teacher's files, environment and programs out of reach", async () => {
  const folder = folderWith({ 'grades.txt': 'for the teacher only' });
  const [grades, made] = ['grades.txt', 'made.txt'].map((name) =>
    JSON.stringify(join(folder, name)),
  );
  for (const attempt of [
    `raise Exception(open(${grades}).read())`,
    `open(${made}, "w").write("x")`,
    'import os; raise Exception(os.environ["TEACHER_NOTE"])',
    `import os; os.system("touch " + ${made})`,
    `import subprocess; subprocess.run(["touch", ${made}])`,
    'import js; raise Exception(js.process.env.TEACHER_NOTE)',
    `import pyodide_js; pyodide_js.mountNodeFS("/mnt", ${JSON.stringify(folder)})`,
    'import model',
  ]) {
    const { faults } = await judge(python, doing(attempt));
    expect(faults, attempt).toMatchObject([
      { code: 'crash', actual: expect.not.stringContaining('teacher only') },
    ]);
  }
  expect(existsSync(join(folder, 'made.txt'))).toBe(false);
});

it('holds by the rights of the process alone, without the guard inside Python', async () => {
  const folder = folderWith({ 'grades.txt': 'for the teacher only' });
  const unguarded = openPython({ ...harnessSources(), 'guard.py': 'def install(hidden): pass' });
  try {
    for (const attempt of [
      `import pyodide_js; pyodide_js.mountNodeFS("/mnt", ${JSON.stringify(folder)}); open("/mnt/grades.txt").read()`,
      `import os; os.system(${JSON.stringify(`touch ${join(folder, 'made.txt')}`)})`,
      'import js; js.process',
      'import pyodide_js; pyodide_js.runPython.constructor("return process")()',
    ]) {
      expect((await judge(unguarded, doing(attempt))).failedParts, attempt).toEqual(['halving']);
    }
    expect((await judge(unguarded, doing('import pyodide_js'))).status).toBe('pass');
    expect(existsSync(join(folder, 'made.txt'))).toBe(false);
  } finally {
    unguarded.close();
  }
});
