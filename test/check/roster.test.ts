import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { rosterOf } from '../../src/check/class/roster.ts';
import { filesInZip } from '../../src/formats/archive.ts';
import { zip } from '../support/files.ts';

const game = (mark: string) => `class HogerLager: pass # ${mark}`;
const OTHER = 'print("hello")';

const read = async (archive: Uint8Array, exercise?: string) =>
  rosterOf('class.zip', await filesInZip('class.zip', new Blob([archive])), exercise);

/** Per student the mark in the file that was taken, its problem, or else its whole text. */
async function taken(files: Record<string, string>, exercise?: string) {
  const { submissions } = await read(zip(files), exercise);
  return Object.fromEntries(
    submissions.map(({ student, source, problem }) => [
      student,
      problem?.code ?? source.replace(/.*# /, ''),
    ]),
  );
}

const BOTH = { 'Ada de Wit': 'a', 'Zoë Öz': 'z' };

describe('layouts', () => {
  it.each([
    ['a file per student', { 'Ada de Wit.py': game('a'), 'Zoe\u0308 O\u0308z.PY': game('z') }],
    [
      'a wrapping folder, and clutter',
      {
        'klas/Ada de Wit.py': game('a'),
        'klas\\Zoë Öz.py': game('z'),
        '__MACOSX/klas/._Ada.py': 'x',
        'klas/.DS_Store': 'x',
      },
    ],
    [
      'a folder per student',
      {
        'Ada de Wit/main.py': game('a'),
        'Ada de Wit/test.py': 'import HogerLager',
        'Ada de Wit/x.py': OTHER,
        'Zoë Öz/spel.py': game('z'),
      },
    ],
    [
      'Dodona by exercise',
      {
        'Week One/Getal Raden/Ada de Wit.py': game('a'),
        'Week One/Getal Raden/Zoë Öz.py': game('z'),
        'Week One/Hello World/Ada de Wit.py': OTHER,
      },
    ],
    [
      'Dodona by student',
      {
        'Ada de Wit/reeks/Hoger lager.py': game('a'),
        'Ada de Wit/reeks/Hallo.py': OTHER,
        'Zoë Öz/reeks/Hoger lager.py': game('z'),
      },
    ],
    [
      'Dodona attempts by exercise',
      {
        'ex/Ada de Wit/99.py': game('old'),
        'ex/Ada de Wit/100.py': game('a'),
        'ex/Zoë Öz/7.py': game('z'),
      },
    ],
    [
      'Dodona attempts by student',
      {
        'Ada de Wit/ex/100.py': game('a'),
        'Ada de Wit/ex/99.py': game('old'),
        'Ada de Wit/hi/101.py': OTHER,
        'Zoë Öz/ex/7.py': game('z'),
      },
    ],
    [
      'Moodle',
      {
        'Ada de Wit_12_assignsubmission_file/a.py': game('a'),
        'Zoë Öz_13_assignsubmission_file_/map/b.py': game('z'),
      },
    ],
    [
      'flat Moodle',
      {
        'Ada de Wit_12_assignsubmission_file_a.py': game('a'),
        'Zoë Öz_13_assignsubmission_file_b.py': game('z'),
        'Zoë Öz_13_assignsubmission_file_c.py': OTHER,
      },
    ],
  ])('reads %s', async (_, files) => expect(await taken(files)).toEqual(BOTH));

  it('reads Canvas, and keeps namesakes apart', async () => {
    const files = {
      'witada_1_900_my_game.py': game('a'),
      'witada_LATE_2_901_x.py': game('b'),
      'ozzoe_3_902_x.docx': 'x',
    };
    expect(await taken(files)).toEqual({
      'witada (1)': 'a',
      'witada (2)': 'b',
      ozzoe: 'not-python',
    });
  });

  it('does not take exercises for the students of a small class', async () => {
    const files = {
      'Hoger Lager/jan.py': game('a'),
      'Hoger Lager/piet.py': '',
      'Grootste Deler/jan.py': OTHER,
    };
    expect(await taken(files)).toEqual({ jan: 'a', piet: '' });
    expect(
      await taken(
        { 'Getal Raden/jan.py': game('a'), 'Grootste Deler/jan.py': OTHER },
        'getal raden',
      ),
    ).toEqual({ jan: 'a' });
  });

  it('takes student numbers for students, not for attempts', async () => {
    expect(await taken({ 'klas 4b/1001.py': game('a'), 'klas 4b/1002.py': game('b') })).toEqual({
      1001: 'a',
      1002: 'b',
    });
  });

  it("keeps Dodona's namesakes, empty files and misspelt games", async () => {
    const files = {
      'ex/Jan Smit.py': game('a'),
      'ex/Jan Smit-1.py': game('b'),
      'ex/Bo Bos.py': '',
      'ex/Cas Cox.py': 'class Hogerlager',
      'hi/Jan Smit.py': OTHER,
      'hi/Bo Bos.py': OTHER,
      'hi/Cas Cox.py': OTHER,
      'hi/Dex Dam.py': OTHER,
    };
    expect(await taken(files)).toEqual({
      'Jan Smit': 'a',
      'Jan Smit-1': 'b',
      'Bo Bos': '',
      'Cas Cox': 'class Hogerlager',
      'Dex Dam': '',
    });
  });

  it('takes names from info.csv', async () => {
    const info =
      'filename,id,full_name,email\nex/Jan Smit.py,7,Ján Smit,a@example.org\nex/Jan Smit-1.py,8,Ján Smit,b@example.org';
    expect(
      await taken({ 'info.csv': info, 'ex/Jan Smit.py': game('a'), 'ex/Jan Smit-1.py': game('b') }),
    ).toEqual({ 'Ján Smit (7)': 'a', 'Ján Smit (8)': 'b' });
  });
});

it('says where the exercise is ambiguous, and takes the one that is named', async () => {
  const files = {
    'Deel 1/Ada de Wit.py': game('old'),
    'Deel 12/Ada de Wit.py': game('a'),
    'Deel 12/Zoë Öz.py': game('z'),
  };
  expect(await taken(files)).toEqual({ ...BOTH, 'Ada de Wit': 'ambiguous-files' });
  expect(await taken(files, 'deel-12')).toEqual(BOTH);
  expect(await taken(files, 'Deel 1')).toEqual({ 'Ada de Wit': 'old', 'Zoë Öz': '' });
  await expect(taken(files, 'Deel 3')).rejects.toThrow(/named after the exercise "Deel 3"/);
});

it('drops nothing silently', async () => {
  const { submissions, skipped } = await read(
    zip({ 'Ada.py': '#'.repeat(2 ** 20 + 1), 'Bo.ipynb': '{}' }),
  );
  expect(submissions).toMatchObject([{ student: 'Ada', problem: { code: 'too-large' } }]);
  expect(skipped).toEqual(['Bo.ipynb']);
});

it.each([
  ['UTF-8 that is not marked', [...strToU8('ë')]],
  ["Windows' old code page", [0x89]],
])('reads a name in %s', async (_, bytes) => {
  const stand = '#'.repeat(bytes.length);
  const archive = Buffer.from(zip({ [`Zo${stand}.py`]: 'x' }))
    .toString('latin1')
    .replaceAll(`Zo${stand}`, `Zo${String.fromCharCode(...bytes)}`);
  expect((await read(Buffer.from(archive, 'latin1'))).submissions).toMatchObject([
    { student: 'Zoë' },
  ]);
});

describe('refuses', () => {
  const archive = Buffer.from(zip({ 'Ada.py': game('a').repeat(50) }));
  const edited = (edit: (copy: Buffer) => unknown) => {
    const copy = Buffer.from(archive);
    edit(copy);
    return copy;
  };
  const SIZE_IN_DIRECTORY = archive.indexOf('PK\x01\x02') + 24;

  it.each([
    ['an archive that is cut short', archive.subarray(0, 60)],
    ['a flipped bit', edited((copy) => (copy[45]! ^= 1))],
    [
      'a file that is larger than it says',
      edited((copy) => copy.writeUInt32LE(5, SIZE_IN_DIRECTORY)),
    ],
  ])('%s', (_, damaged) => expect(read(damaged)).rejects.toThrow(/class\.zip is damaged/));

  it('more than 500 MB, before reading any', async () => {
    const files = Array.from({ length: 501 }, (_, n) => ({
      path: `${n}.py`,
      size: 2 ** 20,
      read: () => expect.unreachable(),
    }));
    await expect(rosterOf('class.zip', files)).rejects.toThrow(/limit is 500 MB/);
  });

  it('more than 5000 submissions', async () => {
    const files = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`s${n}.py`, '']));
    await expect(read(zip(files))).rejects.toThrow(/limit is 5000/);
  });

  it('an archive without Python', () =>
    expect(read(zip({ 'a.txt': '' }))).rejects.toThrow(/no Python files/));
});
