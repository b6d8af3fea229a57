import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide } from 'pyodide';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { program, WRONG_BUT_LUCKY } from '../check/programs.ts';
import { fileWith, folderWith, raadlab } from '../support/cli.ts';
import { utf16, zip } from '../support/files.ts';

it('tells a student what is wrong, in Dutch', async () => {
  const { code, stdout } = await raadlab([
    'check',
    fileWith('mijn.py', WRONG_BUT_LUCKY['limit one too high']),
    '--lang',
    'nl',
  ]);
  expect(code).toBe(1);
  expect(stdout).toContain(`mijn: 8 van de 10 punten
✗ HogerLager  ✓ SpelerDom  ✓ SpelerRandom  ✓ SpelerSlim  ✓ gemiddeld_aantal_beurten

Maximum aantal beurten (HogerLager, regel 20)
  20 | return beurten
  Als de beurten op zijn, geeft speel 2 terug in plaats van 1.
  Spel met 0..1 en hoogstens 1 beurt, geheim getal 0
    beurt 1: eerste_poging(0, 1) → 1 (te hoog)  [randint(0, 1)]
    beurt 2: nieuwe_poging(1) → 0 (goed)
    speel geeft 2 terug
`);
  expect(stdout).toMatch(/Python 3\.\d+\.\d+/);
});

it('reads files as Windows saves them', async () => {
  const source = `# één ’\n${program('plain', 'geheim', 'geëim')}`.replaceAll('\n', '\r\n');
  const folder = folderWith({
    'a.py': `\uFEFF${source}`,
    'b.py': utf16(source),
    'c.py': Buffer.from(source.replace('’', '\x92'), 'latin1'),
  });
  const { code, json } = await raadlab(['check', folder, '--json']);
  expect(json().submissions).toMatchObject(
    ['a', 'b', 'c'].map((student) => ({
      student,
      status: 'pass',
      score: 10,
      failedParts: [],
      faults: [],
    })),
  );
  expect(code).toBe(0);
});

it('grades a class, keeps its text as text, and writes only where it is told', async () => {
  const folder = folderWith({
    'class.zip': zip({
      '=1+1.py': program('plain'),
      '<img src=x>.py': program('plain', 'totaal = 0', 'raise Exception("<script>")'),
      '../../Outside.py': program('lists'),
      'Zoë Öz.py': program('plain', 'totaal = 0', ''),
      'Bo Bos.py': '\n',
    }),
  });
  const line = ['check', join(folder, 'class.zip'), '--out', join(folder, 'a/b/out')];
  const { code, stdout } = await raadlab(line);
  expect(code).toBe(1);
  expect(stdout).toContain(
    'Crash: 2\n  <img src=x> (8), Zoë Öz (8)\n\nAll five parts are correct: 2',
  );
  expect(stdout).toContain('Nothing handed in: 1\n  Bo Bos');

  const written = (name: string) => readFileSync(join(folder, 'a/b/out', name), 'utf8');
  expect(readdirSync(join(folder, 'a'))).toEqual(['b']);
  expect(readdirSync(join(folder, 'a/b/out/feedback')).sort()).toEqual(
    ['1-1', 'Bo-Bos', 'Outside', 'Zoë-Öz', 'img-src-x'].map((name) => `${name}.html`),
  );
  expect(written('grades.csv')).toContain("\r\n'=1+1,,correct,10,2,2,2,2,2,,'=1+1.py\r\n");
  expect(written('feedback/img-src-x.html')).toContain('Exception: &#60;script&#62;');
  expect(written('feedback/img-src-x.html')).not.toMatch(/<script|<img/);
  expect(await raadlab(line)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
});

it.each([
  ['class.zip', 'no archive', /damaged/],
  ['big.py', '#'.repeat(2 ** 20 + 1), /limit is 1 MB/],
])('refuses %s', async (name, content, cause) => {
  expect(await raadlab(['check', fileWith(name, content)])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
});

it('writes a Dodona suite that the model passes, and the six lucky programs fail', async () => {
  const out = folderWith();
  expect((await raadlab(['dodona', '--out', out, '--json'])).json().files).toHaveLength(5);
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(JSON.parse(read('config.json'))).toMatchObject({
    programming_language: 'python',
    evaluation: { handler: 'tested', test_suite: 'suite.yaml' },
  });

  const pyodide = await loadPyodide();
  const failingTabs = pyodide.runPython(`
import json, random
real = random.randint
def failing(source, suite):
    def passes(context):
        draws = iter(range(300_000))
        random.randint = lambda a, b: (next(draws), real(a, b))[1]
        names = {}
        exec(source, names)
        for case in context["testcases"]:
            if statement := case.get("statement"):
                exec(statement if isinstance(statement, str) else statement["python"], names)
            elif eval(case["expression"], names) != case["return"]:
                return False
        return True
    def safely(context):
        try:
            return passes(context)
        except Exception:
            return False
    return next((str(n) for n, tab in enumerate(json.loads(suite)) if not all(map(safely, tab["contexts"]))), "none")
failing`);
  const suite = JSON.stringify(parse(read('evaluation/suite.yaml')));
  expect(failingTabs(read('solution/solution.py'), suite)).toBe('none');
  // Tab 0 is the published example, which all six get right.
  expect(Object.values(WRONG_BUT_LUCKY).map((source) => failingTabs(source, suite))).toEqual([
    '2',
    '2',
    '2',
    '1',
    '1',
    '3',
  ]);
});
