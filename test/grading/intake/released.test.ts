// Readings that teachers rely on since the first release.

import { describe, expect, it } from 'vitest';
import { OTHER, taken, work } from './classes.ts';

const BOTH = { 'Ada de Wit': 'a', 'Zoë Öz': 'z' };

describe('as teachers and platforms lay it out', () => {
  it.each([
    ['a file per student', { 'Ada de Wit.py': work('a'), 'Zoe\u0308 O\u0308z.PY': work('z') }],
    [
      'a wrapping folder, and clutter',
      {
        'klas/Ada de Wit.py': work('a'),
        'klas\\Zoë Öz.py': work('z'),
        '__MACOSX/klas/._Ada.py': 'x',
        'klas/.DS_Store': 'x',
      },
    ],
    [
      'a folder per student',
      {
        'Ada de Wit/main.py': work('a'),
        'Ada de Wit/test.py': 'import HogerLager',
        'Ada de Wit/x.py': OTHER,
        'Zoë Öz/spel.py': work('z'),
      },
    ],
    [
      'Dodona by exercise',
      {
        'Week One/Getal Raden/Ada de Wit.py': work('a'),
        'Week One/Getal Raden/Zoë Öz.py': work('z'),
        'Week One/Hello World/Ada de Wit.py': OTHER,
      },
    ],
    [
      'Dodona by student',
      {
        'Ada de Wit/reeks/Hoger lager.py': work('a'),
        'Ada de Wit/reeks/Hallo.py': OTHER,
        'Zoë Öz/reeks/Hoger lager.py': work('z'),
      },
    ],
    [
      'Dodona attempts by exercise',
      {
        'ex/Ada de Wit/99.py': work('old'),
        'ex/Ada de Wit/100.py': work('a'),
        'ex/Zoë Öz/7.py': work('z'),
      },
    ],
    [
      'Dodona attempts by student',
      {
        'Ada de Wit/ex/100.py': work('a'),
        'Ada de Wit/ex/99.py': work('old'),
        'Ada de Wit/hi/101.py': OTHER,
        'Zoë Öz/ex/7.py': work('z'),
      },
    ],
    [
      'Moodle',
      {
        'Ada de Wit_12_assignsubmission_file/a.py': work('a'),
        'Zoë Öz_13_assignsubmission_file_/map/b.py': work('z'),
      },
    ],
    [
      'flat Moodle',
      {
        'Ada de Wit_12_assignsubmission_file_a.py': work('a'),
        'Zoë Öz_13_assignsubmission_file_b.py': work('z'),
        'Zoë Öz_13_assignsubmission_file_c.py': OTHER,
      },
    ],
  ])('reads %s', async (_, files) => expect(await taken(files)).toEqual(BOTH));

  it.each(['Zoë Test', 'Test Student', 'Eva Start', 'Les Smith', 'An de Groep', 'Zoë_Test'])(
    'takes the last attempt of %s',
    async (name) => {
      for (const start of ['hl/', 'reeks/hl/', 'Hoger Lager/']) {
        const files = {
          [`${start}${name}/99.py`]: work('old'),
          [`${start}${name}/100.py`]: work('z'),
        };
        expect(await taken(files)).toEqual({ [name]: 'z' });
        expect(await taken({ ...files, [`${start}Ada de Wit/7.py`]: work('a') })).toEqual({
          [name]: 'z',
          'Ada de Wit': 'a',
        });
      }
    },
  );

  it.each(['Hoger Lager', 'Python Test', 'Grote Toets', 'Klas Blauw'])(
    'takes numbers in %s for students',
    async (folder) =>
      expect(
        await taken({
          [`export/${folder}/1001.py`]: work('a'),
          [`export/${folder}/1002.py`]: work('b'),
        }),
      ).toEqual({ 1001: 'a', 1002: 'b' }),
  );

  it('reads Canvas, and keeps namesakes apart', async () => {
    const files = {
      'witada_1_900_my_game.py': work('a'),
      'witada_LATE_2_901_x.py': work('b'),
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
      'Hoger Lager/jan.py': work('a'),
      'Hoger Lager/piet.py': '',
      'Grootste Deler/jan.py': OTHER,
    };
    expect(await taken(files)).toEqual({ jan: 'a', piet: '' });
    expect(
      await taken(
        { 'Getal Raden/jan.py': work('a'), 'Grootste Deler/jan.py': OTHER },
        { exercise: 'getal raden' },
      ),
    ).toEqual({ jan: 'a' });
  });

  it('takes student numbers for students, not for attempts', async () => {
    expect(await taken({ 'klas 4b/1001.py': work('a'), 'klas 4b/1002.py': work('b') })).toEqual({
      1001: 'a',
      1002: 'b',
    });
  });

  it("keeps Dodona's namesakes, empty files and misspelt games", async () => {
    const files = {
      'ex/Jan Smit.py': work('a'),
      'ex/Jan Smit-1.py': work('b'),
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
      await taken({ 'info.csv': info, 'ex/Jan Smit.py': work('a'), 'ex/Jan Smit-1.py': work('b') }),
    ).toEqual({ 'Ján Smit (7)': 'a', 'Ján Smit (8)': 'b' });
  });
});

it('says where the exercise is ambiguous, and takes the one that is named', async () => {
  const files = {
    'Deel 1/Ada de Wit.py': work('old'),
    'Deel 12/Ada de Wit.py': work('a'),
    'Deel 12/Zoë Öz.py': work('z'),
  };
  expect(await taken(files)).toEqual({ ...BOTH, 'Ada de Wit': 'ambiguous-files' });
  expect(await taken(files, { exercise: 'deel-12' })).toEqual(BOTH);
  expect(await taken(files, { exercise: 'Deel 1' })).toEqual({ 'Ada de Wit': 'old', 'Zoë Öz': '' });
  await expect(taken(files, { exercise: 'Deel 3' })).rejects.toThrow(
    /named after the exercise "Deel 3"/,
  );
});
