import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { fileWith, folderWith, raadlab, start } from '../support/cli.ts';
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

Maximum aantal beurten (HogerLager, regel 14)
  14 | while poging != geheim and beurten <= self.max:
  Als de beurten op zijn, geeft speel 2 terug in plaats van 1.
  Spel met 0..1 en hoogstens 1 beurt, geheim getal 0
    beurt 1: eerste_poging(0, 1) → 1 (te hoog)  [randint(0, 1)]
    beurt 2: nieuwe_poging(1) → 0 (goed)
    speel geeft 2 terug  ← moet 1 zijn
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
  expect(stdout).toContain('Crash: 2\n  <img src=x> (8), Zoë Öz (8)\n\nAll parts are correct: 2');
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

it('gives no score anywhere to work that it cannot judge, and a 0 for nothing handed in', async () => {
  const folder = folderWith({
    'class/Ada.py': program('plain', 'import random', 'from numpy import random'),
    'class/Bo.py': '',
    'class/Cas.py': WRONG_BUT_LUCKY['sign flipped everywhere'],
  });
  const out = join(folder, 'out');
  const { code, json, stderr } = await raadlab([
    'check',
    join(folder, 'class'),
    '--json',
    '--out',
    out,
  ]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/^Ada: Not judged\. The work needs numpy/m);
  expect(json()).toMatchObject({
    python: expect.stringMatching(/^3\./),
    assignment: 'higher-lower',
    layout: 'files',
    skipped: [],
    superseded: [],
    submissions: [
      {
        status: 'missing',
        judged: false,
        reason: 'missing-library',
        score: null,
        maxScore: 10,
        files: ['Ada.py'],
      },
      { status: 'missing', judged: true, reason: null, score: 0 },
      { status: 'fail', score: 4, parts: [0, 2, 0, 0, 2].map((earned) => ({ points: 2, earned })) },
    ],
  });
  const [, ada, , cas] = readFileSync(join(out, 'grades.csv'), 'utf8').split('\r\n');
  expect(ada).toMatch(/^Ada,,not judged,,,,,,,"The work needs numpy/);
  expect(cas).toBe('Cas,,has faults,4,0,2,0,0,2,Hint the wrong way round,Cas.py');
  expect(readFileSync(join(out, 'feedback/Ada.html'), 'utf8')).not.toMatch(/of 10|✗/);
});

describe('--out', () => {
  const checking = (folder: string, name: string, ...flags: string[]) =>
    raadlab(['check', join(folder, name), '--out', join(folder, 'out'), ...flags]);

  it.each([
    ['a file', { out: '' }, /this is a file, where a folder is needed/],
    ['a file in the place of the pages', { 'out/feedback': '' }, /this is a file/],
    ['a folder in the place of the grades', { 'out/grades.csv/x': '' }, /this is a folder/],
  ])('refuses %s before it judges anything', async (_, files, cause) => {
    const folder = folderWith({ 'Ada.py': program('plain'), ...files });
    expect(await checking(folder, 'Ada.py', '--force')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });

  it('keeps nothing of an earlier class, and all that is not ours', async () => {
    const folder = folderWith({ 'Ada.py': '', 'Bo.py': '', 'out/feedback/mine.html': '<p>mine' });
    await checking(folder, 'Ada.py', '--lang', 'nl');
    expect((await checking(folder, 'Bo.py')).stderr).toMatch(/results\.json already exists/);
    await checking(folder, 'Bo.py', '--force');
    expect(readdirSync(join(folder, 'out'), { recursive: true }).sort()).toEqual([
      'feedback',
      join('feedback', 'Bo.html'),
      join('feedback', 'mine.html'),
      'grades.csv',
      'results.json',
    ]);
  });

  it.runIf(existsSync('/dev/full'))('names a full disk, after showing the verdicts', async () => {
    const folder = folderWith({ 'Ada.py': program('plain'), 'out/x': '' });
    symlinkSync('/dev/full', join(folder, 'out/grades.csv'));
    expect(await checking(folder, 'Ada.py', '--force')).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('Ada: 10 of 10'),
      stderr: expect.stringContaining('the disk is full'),
    });
  });
});

it('counts its progress, and writes the verdicts so far at Ctrl-C', async () => {
  const students = Array.from({ length: 25 }, (_, n) => [
    `class/s${n}.py`,
    `${program('plain')}# ${n}`,
  ]);
  const folder = folderWith(Object.fromEntries(students));
  const interrupt = new AbortController();
  const { code, stderr } = await raadlab(
    ['check', join(folder, 'class'), '--out', join(folder, 'out')],
    {
      isTTY: true,
      interrupt,
      onWrite: (text) => /\d of 25/.test(text) && interrupt.abort(),
    },
  );
  expect(code).toBe(130);
  const done = Number(/Stopped after (\d+) of 25/.exec(stderr)?.[1]);
  const rows = readFileSync(join(folder, 'out/grades.csv'), 'utf8');
  expect(rows.match(/,correct,10,/g)).toHaveLength(done);
  expect(rows.match(/,not judged,,,,,,,The check was stopped/g)).toHaveLength(25 - done);
});

it('starts Python where node_modules is made of links, as pnpm makes it', async () => {
  const store = folderWith({ 'Ada.py': program('plain') });
  const home = (name: string) => join(store, '.pnpm', name, 'node_modules');
  const install = (name: string, from: string) =>
    cpSync(from, join(home(name), name), { recursive: true });
  install('pyodide', 'node_modules/pyodide');
  install('ws', 'node_modules/ws');
  cpSync('package.json', join(home('raadlab'), 'raadlab/package.json'));
  cpSync('dist', join(home('raadlab'), 'raadlab/dist'), {
    recursive: true,
    filter: (path) => path !== join('dist', 'web', 'assets'),
  });
  symlinkSync(join(home('ws'), 'ws'), join(home('pyodide'), 'ws'), 'junction');
  for (const name of Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies)) {
    mkdirSync(join(home('raadlab'), name, '..'), { recursive: true });
    const real = name === 'pyodide' ? join(home(name), name) : resolve('node_modules', name);
    symlinkSync(real, join(home('raadlab'), name), 'junction');
  }
  const { ended } = start(
    ['check', join(store, 'Ada.py')],
    join(home('raadlab'), 'raadlab/dist/cli/main.js'),
  );
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('10 of 10') });
});
