// Checks and credit, from the folder to the feedback, on a made-up class.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check as checkInLibrary } from '../../src/library/check.ts';
import { folderWith, raadlab } from '../support/cli.ts';

const HALF = `
  - name: half
    points: 1
    cases:
      - half(2)
      - half(3)
      - code: half(4321)
        hidden: true`;
const SIGN = `
  - name: sign
    points: 4
    cases:
      - sign(5)
      - { code: sign(0), name: zero, weight: 2 }
      - { code: sign(-8765), hidden: true }`;

function desk(head: string, parts = HALF + SIGN) {
  const sign = (zero: string, below: string) =>
    `def sign(n):\n    if n == 0:\n        return ${zero}\n    return 1 if n > 0 else ${below}\n`;
  const folder = folderWith({
    'sums/assignment.yaml': `title: Sums\n${head}\nparts:${parts}\n`,
    'sums/solution.py': `def half(n): return n / 2\n${sign('0', '-1')}`,
    'sums/statement.md': 'Halve it.',
    'class/Bo_12_assignsubmission_file/a.py': `def half(n): return n // 2\n${sign('1 / n', 'n')}`,
    'sheet.csv':
      'Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 12,Bo,,10,\n',
    'own.csv': 'student,sign,score\nBo,3,',
    'both.csv': 'student,sign,score\nBo,3,5',
  });
  const run = (line: string) => raadlab(line.replaceAll('@', `${folder}/`));
  const bo = async (line: string) => (await run(`check ${line} --json`)).json().submissions[0];
  return { folder, run, bo, read: (name: string) => readFileSync(join(folder, name), 'utf8') };
}

it('tries every case, tells each fault once, and keeps hidden cases from the student', async () => {
  const { bo, read } = desk('credit: checks');
  expect(await bo('@class --assignment @sums --gradebook @sheet.csv --out @out')).toMatchObject({
    score: 1.33,
    failedParts: ['half', 'sign'],
    cases: { length: 6 },
    parts: [
      { earned: 0.33, checks: [1 / 3, 0, 0].map((earned, n) => ({ name: `${n + 1}`, earned })) },
      { earned: 1, checks: [{ points: 1, earned: 1 }, { name: 'zero', points: 2 }, { name: '3' }] },
    ],
    faults: [
      { message: expect.stringContaining('half(3)'), checks: { length: 2 }, hidden: false },
      { code: 'crash', line: 4 },
      { message: expect.stringContaining('-8765'), hidden: true },
    ],
  });
  for (const text of [read('out/feedback/Bo.html'), read('out/gradebook.csv')]) {
    expect(text).toMatch(/a hidden case/i);
    expect(text).not.toMatch(/4321|8765|2160/);
  }
  expect(read('out/grades.csv')).toMatch(/checks right\r\nBo,12,has faults,1\.33,0\.33,1,.*,2\r\n/);

  // None of this needs the assignment, so none of it judges again.
  for (const [flags, score, maxScore] of [
    ['--credit parts', 0, 5],
    ['--points sign.zero=0.5', 1.33, 3.5],
    ['--points sign=8,half.1=1', 3, 9.67],
    ['--adjust @own.csv', 3.33, 5],
    ['--adjust @both.csv', 5, 5],
    ['--adjust @out/grades.csv --credit parts', 0, 5],
  ] as const)
    expect(await bo(`@out/results.json ${flags}`), flags).toMatchObject({ score, maxScore });
});

it('gives all or nothing by default, and a class keeps the credit that it was given', async () => {
  const { folder, bo } = desk('');
  const options = { assignment: join(folder, 'sums') };
  expect((await checkInLibrary(join(folder, 'class'), options)).submissions[0]!.score).toBe(0);
  await bo('@class --assignment @sums --credit checks --out @out');
  expect(await bo('@out/results.json @class --assignment @sums')).toMatchObject({ score: 1.33 });
});

it('lets the open cases of a handout share all the points', async () => {
  const { run, bo } = desk('credit: checks');
  await run('assignment handout @sums --out @sums.raadlab');
  expect((await bo('@class --assignment @sums.raadlab')).parts).toMatchObject([
    { earned: 0.5 },
    { earned: 1.33 },
  ]);
});

// Teachers hold files like this one. Every later release must open it.
it('opens results of version 1 with their marks, and judges again to give credit by checks', async () => {
  const { run, bo } = desk('credit: checks', HALF);
  const saved = 'test/grading/results-1-own.json';
  expect(await bo(saved)).toMatchObject({ score: 0, maxScore: 1 });
  expect((await run(`check ${saved} --credit checks`)).stderr).toMatch(/give that assignment too/);
  expect(await bo(`${saved} --assignment @sums`)).toMatchObject({ score: 0 });
  expect(await bo(`${saved} --assignment @sums --credit checks`)).toMatchObject({ score: 0.33 });
});

it('lets a case that cannot be tried matter only where it could earn points', async () => {
  const { folder, run, bo } = desk('', HALF);
  const work = folderWith({ 'Bo.py': 'import os\ndef half(n): return os.fork() if n > 9 else 0' });
  expect(await bo(`${work}/Bo.py --assignment @sums --out @out`)).toMatchObject({ score: 0 });
  await run('check @out/results.json --credit checks --out @later');
  expect(await bo('@later/results.json')).toMatchObject({ score: null, reason: 'not-allowed' });
  expect(await bo(`${folder}/later/results.json --credit parts`)).toMatchObject({ score: 0 });
});

it.each([
  ['credit: cases', HALF, /line 2.*parts or checks/],
  ['', `${HALF}\n        weight: heavy`, /line 11.*"weight" needs a number/],
  ['', `${HALF}\n        name: 1`, /case called "1" already/],
  ['', `${HALF}\n        name:last`, /line 11.*space/],
  ['', '\n  - {name: a, points: 1, cases: [{code: half(1), weight: 0}]}', /weight 0/],
])('refuses %j with %j', async (head, parts, cause) =>
  expect((await desk(head, parts).run('assignment test @sums')).stderr).toMatch(cause),
);
