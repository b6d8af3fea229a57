// A teacher's whole round in the terminal, on made-up classes.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { folderWith, raadlab } from '../support/cli.ts';
import { zip } from '../support/files.ts';

function desk(files: Record<string, string | Uint8Array>) {
  const folder = folderWith(files);
  const check = (line: string) =>
    raadlab(['check', ...line.split(' ').map((word) => word.replace(/^@/, `${folder}/`))]);
  const read = (name: string) => readFileSync(join(folder, name));
  return { folder, check, read };
}

it('takes a Moodle class to its worksheet, in English and then in Dutch from the saved results', async () => {
  const english = (bo: string, cas: string) =>
    `Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 12,Bo Claes,${bo},20.00,-\nParticipant 13,Cas Dam,${cas},20.00,-\nParticipant 14,Dex Eck,,20.00,-\n`;
  const dutch = (bo: string, words: string) =>
    `Identificatie,"Volledige naam",Cijfer,"Maximaal cijfer","Laatst gewijzigd (beoordeling)",Feedbackopmerkingen\nDeelnemer13,"Cas Dam",${bo},"10,00",-,${words}\n`;
  const { folder, check, read } = desk({
    'class.zip': zip({
      'Bo Claes_12_assignsubmission_file/hl.py': WRONG_BUT_LUCKY['secret from 0'],
      'Cas Dam_13_assignsubmission_file/hl.pdf': 'text',
    }),
    'en.csv': english('', ''),
    'nl.csv': dutch('', ''),
    'own.csv': 'leerling;punten;opmerking\nCas Dam;4,5;Op papier\n',
  });

  const first = await check('@class.zip --points game=4,average=0 --gradebook @en.csv --out @a');
  expect(first).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(
      /1 mark filled in for Moodle\.\nNo mark yet.*: Cas Dam\nIn the gradebook.*: Dex Eck/,
    ),
  });
  expect(String(read('a/gradebook.csv'))).toBe(english('12.00', ''));

  const second = await check(
    '@a/results.json --adjust @own.csv --gradebook @nl.csv --out @b --lang nl --json',
  );
  expect(second.code).toBe(1);
  expect(second.json().submissions).toMatchObject([
    { score: 6 },
    { score: 4.5, computedScore: null },
  ]);
  expect(String(read('b/gradebook.csv'))).toBe(
    dutch(
      '"4,50"',
      '"4,5 van de 10 punten<br>Op papier<br>Je docent heeft deze punten zelf gegeven."',
    ),
  );
  expect(
    strFromU8(unzipSync(read('b/feedback.zip'))['Cas Dam_13_assignsubmission_file/feedback.html']!),
  ).toContain('Op papier');

  expect((await check('@class.zip --out @b')).stderr).toMatch(
    /holds marks or comments of your own/,
  );
  expect((await check('@b/results.json --out @b --force')).stdout).toMatch(
    /gradebook\.csv\s+was\s+there\s+already/,
  );
  expect(readdirSync(join(folder, 'b')).sort()).toEqual([
    'feedback',
    'feedback.zip',
    'gradebook.csv',
    'grades.csv',
    'results.json',
  ]);
});

it('takes a Canvas class to its gradebook, and lists look-alikes', async () => {
  const book = (mark: string) =>
    `Student,ID,Section,Quiz (5),HL (6)\n    Points Possible,,,1.00,5.00\n"Claes, Bo",12,4B,1.00,${mark}\n"Dam, Cas",13,4B,,${mark}\n`;
  const { check, read } = desk({
    'class.zip': zip({
      'claesbo_12_901_hl.py': program('lists'),
      'damcas_13_902_hl.py': program('lists', 'kandidaten', 'rest'),
    }),
    'book.csv': book(''),
  });
  expect(await check('@class.zip --gradebook @book.csv --out @out')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--column'),
  });

  const { code, json } = await check(
    '@class.zip --gradebook @book.csv --column HL --out @out --json',
  );
  expect({ code, similar: json().similar }).toEqual({
    code: 0,
    similar: [{ students: ['claesbo', 'damcas'], share: 1 }],
  });
  expect(String(read('out/gradebook.csv'))).toBe(book('5.00'));
  expect(Object.keys(unzipSync(read('out/feedback.zip')))).toEqual([
    'claesbo_12_901_feedback.html',
    'damcas_13_902_feedback.html',
  ]);
});

it.each([
  ['@a.py --gradebook @a.csv', /--gradebook only works together with --out/],
  ['@a.py --column x', /--column only works together with --gradebook/],
  ['@a.py --adjust @a.csv', /no student "Bo"/],
  ['@a.py --points spel=1', /Choose from game, blind/],
  ['@a.json', /a\.json is damaged/],
])('refuses %s before any judging', async (line, cause) => {
  const { check } = desk({
    'a.py': program('plain'),
    'a.csv': 'student,score\nBo,1',
    'a.json': '{"format": ',
  });
  expect(await check(line)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

it('judges nobody where the assignment was forgotten, and goes on once it is named', async () => {
  const { check, read } = desk({
    'class/Ada.py': readFileSync('examples/assignments/report-card/solution.py'),
    'class/Bo.py': '',
  });
  const forgotten = await check('@class --out @out');
  expect(forgotten).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('Assignment: higher-lower.'),
    stderr: expect.stringMatching(/^Ada, Bo: Not judged.*--assignment/),
  });
  expect(String(read('out/grades.csv'))).not.toMatch(/,0,/);

  const named = await check(
    '@out/results.json @class --assignment examples/assignments/report-card --json',
  );
  expect(named.json().submissions).toMatchObject([{ status: 'pass' }, { score: 0 }]);
});

it('sets aside the marks that --force would write over', async () => {
  const { folder, check, read } = desk({ 'Ada.py': '', 'own.csv': 'student,score\nAda,7' });
  await check('@Ada.py --adjust @own.csv --out @out');
  const decided = read('out/results.json');
  expect((await check('@Ada.py --out @out --force')).stdout).toMatch(/kept in .*earlier-1\./);
  expect(read('out/earlier-1/results.json')).toEqual(decided);

  const typed = String(read('out/grades.csv')).replace('missing,0', 'missing,3');
  writeFileSync(join(folder, 'out/grades.csv'), typed);
  await check('@out/results.json --out @out --force');
  expect(String(read('out/earlier-2/grades.csv'))).toBe(typed);
  expect((await check('@Ada.py --out @out --force')).stdout).not.toContain('kept in');
});

it('refuses to take another exercise for late work', async () => {
  const { check } = desk({ 'week2/Ada.py': 'print(1)', 'week2/Bo.py': 'print(2)' });
  expect(await check('test/grading/results-1.json @week2')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('add --assignment higher-lower'),
  });
});
