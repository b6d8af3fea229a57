import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TRAITS } from '../../../src/assignments/higher-lower/traits.ts';
import { readClass } from '../../../src/grading/intake/read-class.ts';
import { handInsAt } from '../../../src/node/hand-ins.ts';
import { accounted, GAME, handIn, MEAN, outcomes, PLAYERS, read, work, zipOf } from './classes.ts';

function onDisk(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), 'raadlab-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return (path = '') => join(root, path);
}
const readAt = async (...paths: string[]) => readClass(await handInsAt(paths), TRAITS, {});
const MODULES = { 'spel.py': `import spelers\n${GAME}${MEAN}# m`, 'spelers.py': PLAYERS };

describe('a single file', () => {
  it('brings along what it imports, and nothing else', async () => {
    const at = onDisk({
      ...MODULES,
      'spelers.py': 'import p.x',
      'p/x.py': 'import spel',
      'y.py': PLAYERS,
    });
    expect((await readAt(at('spel.py'))).submissions).toMatchObject([
      {
        student: 'spel',
        file: at('spel.py'),
        program: [
          { name: 'spel.py' },
          { name: 'spelers.py' },
          { name: 'p/x.py', path: at('p/x.py') },
        ],
      },
    ]);
  });

  it.each([
    ['Bo.txt', work('a')],
    ['Bo', work('a')],
    ['Bo.ipynb', JSON.stringify({ cells: [{ cell_type: 'code', source: work('a') }] })],
  ])('may be called %s', async (name, text) => {
    const { submissions } = await readAt(onDisk({ [name]: text })(name));
    expect(submissions).toMatchObject([
      { student: 'Bo', program: [{ text: expect.stringContaining(work('a')) }] },
    ]);
  });

  it.each([
    ['Bo.pdf', 'x', /no \.py file/],
    ['Bo.docx', zipOf({ x: '' }), /no \.py file/],
    ['Bo.py', '#'.repeat(2 ** 20 + 1), /limit is 1 MB/],
  ])('is refused as %s', (name, content, message) =>
    expect(readAt(onDisk({ [name]: content })(name))).rejects.toThrow(message),
  );
});

it.each([
  [
    { 'Bo.py': work('a'), 'Noor.txt': work('b'), 'Sem.pdf': 'x', 'README.txt': 'x' },
    { Bo: 'a', Noor: 'b', Sem: 'not-python' },
  ],
  [
    { 'claesbo_1_9_hl.py': work('a'), 'bossem_2_8_hl.py': work('b') },
    { claesbo: 'a', bossem: 'b' },
  ],
  [
    { 'Bo Claes.zip': zipOf(MODULES), 'Noor.zip': zipOf({ 'spel.py': work('b') }) },
    { 'Bo Claes': 'm', Noor: 'b' },
  ],
  [
    { 'Bo.zip': zipOf({ 'foo.py': work('a') }), 'Noor.zip': zipOf({ 'hl.pdf': 'x' }) },
    { Bo: 'a', Noor: 'not-python' },
  ],
  [
    { '4A.zip': zipOf({ 'Daan.py': work('a') }), '4B.zip': zipOf({ 'Daan.py': work('b') }) },
    { 'Daan (4A)': 'a', 'Daan (4B)': 'b' },
  ],
  [MODULES, { spel: 'm' }],
])('gives the same students in the terminal and the page: %#', async (files, students) => {
  const typed = await readAt(...Object.keys(files).map(onDisk(files)));
  const dropped = Object.entries(files).map(([name, content]) => handIn(name, content));
  expect(outcomes(typed)).toEqual(students);
  expect(outcomes(await readClass(dropped, TRAITS, {}))).toEqual(students);
  expect(new Set(accounted(typed)).size).toBe(accounted(typed).length);
});

it('follows no link, and gives an empty folder a row', async () => {
  const at = onDisk({
    'model.py': work('model'),
    'klas/Bo/hl.py': work('a'),
    'klas/Noor/venv/x.py': '',
  });
  mkdirSync(at('klas/Sem'));
  symlinkSync(at('model.py'), at('klas/Sem/hl.py'));
  expect(outcomes(await readAt(at('klas')))).toEqual({ Bo: 'a', Noor: '', Sem: 'link' });
});

it.each(['venv', '.venv', 'venv/Scripts'])(
  'finds work in %s, and nothing of the tools',
  async (folder) => {
    const tools = [
      'pyvenv.cfg',
      'Scripts/activate_this.py',
      'Scripts/python.exe',
      'Lib/site-packages/x.py',
      'lib/python3.12/x.py',
    ];
    const files = {
      'Bo/hl.py': work('a'),
      [`Sem/${folder}/hl.py`]: work('b'),
      ...Object.fromEntries(
        tools.flatMap((path) => [
          [`Sem/.venv/${path}`, 'x'],
          [`Noor/venv/${path}`, 'x'],
        ]),
      ),
    };
    for (const roster of [await readAt(onDisk(files)()), await read(files)]) {
      expect(outcomes(roster)).toEqual({ Bo: 'a', Noor: '', Sem: 'b' });
      expect(roster.skipped).toEqual([]);
    }
  },
);

it('leaves out the results in the folder for them, and nothing else there', async () => {
  const at = onDisk({
    'Bo.py': work('a'),
    'Uitvoer/Nieuw/feedback/Sem.html': 'x',
    'Uitvoer/Nieuw/Cas.py': work('c'),
  });
  const roster = await readClass(await handInsAt([at()], `${at('Uitvoer/Nieuw')}/`), TRAITS, {});
  expect(outcomes(roster)).toEqual({ Bo: 'a', Cas: 'c' });
  expect(roster.skipped).toEqual([]);
});

it.each(['', 'res/'])('skips the results of an earlier check in "%s"', async (folder) => {
  const output = Object.entries({
    'punten.csv': 'x',
    'feedback/Bo Claes.html': 'x',
    'feedback/Sem Vos.html': 'x',
    'results.json': '{}',
    'gradebook.csv': 'x',
    'feedback.zip': { 'Bo Claes_1_assignsubmission_file/feedback.html': 'x' },
  }).map(([path, content]) => [folder + path, content] as const);
  const roster = await read({
    'bo.py': work('a'),
    'noor.py': work('b'),
    ...Object.fromEntries(output),
  });
  expect(outcomes(roster)).toEqual({ bo: 'a', noor: 'b' });
  expect(roster.skipped).toHaveLength(output.length);
});

it('lets a file that cannot be read cost only its student', async () => {
  const at = onDisk({ 'Bo.py': work('a'), 'Noor.py': work('b') });
  const [folder] = await handInsAt([at()]);
  if (folder?.kind !== 'bundle') expect.unreachable();
  const listed = await folder.list(() => false);
  rmSync(at('Noor.py'));
  const roster = await readClass([{ ...folder, list: async () => listed }], TRAITS, {});
  expect(outcomes(roster)).toEqual({ Bo: 'a', Noor: 'file-trouble' });
});
