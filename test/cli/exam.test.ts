import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { answerExam, decodeHomework, examVersions, homeworkTask } from '../../src/index.ts';
import { fileWith, folderWith, raadlab } from '../support/cli.ts';

it('answers as JSON', async () => {
  expect((await raadlab('exam --json')).json()).toMatchObject({
    easyCount: 22,
    turnCounts: [2, 3, 4],
    formulaBound: 6,
    remaining: [25, 12, 6, 3, 1],
    worstCase: 5,
  });
});

it('shows the steps', async () => {
  const { stdout } = await raadlab('exam --lang nl');
  for (const step of ['9 + 6 + 7 = 22', '5 → 7 → 9 → 8', '2, 3 of 4', '16 ≤ 25 < 32', '2^(m-1)']) {
    expect(stdout).toContain(step);
  }
});

it.each(['--high 5', '--digits 11', '--digits 1', '--n 1', '--secret 0'])(
  'refuses %s',
  async (flag) => {
    expect(await raadlab(`exam ${flag}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^--\w+: /),
    });
  },
);

it('writes sheets without answers, and keys with them', async () => {
  const out = join(folderWith(), 'new/folder');
  const { files } = (await raadlab(`worksheet --seed 50 --out ${out} --json`)).json();
  expect(files).toHaveLength(4);
  const [sheet, key] = files.map((file: string) => readFileSync(file, 'utf8'));
  const path = answerExam(examVersions(50, 1)[0]).paths[0]!.join(' → ');
  expect(key).toContain(path);
  expect(sheet).not.toContain('→');
  expect(sheet).toContain('<msup>');
  expect(sheet + key).not.toMatch(/src=|href=|url\(|\$/);
});

it('replaces a file only with --force', async () => {
  const out = folderWith({ 'version-02-key.html': 'mine' });
  expect(await raadlab(`worksheet --out ${out}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readdirSync(out)).toHaveLength(1);
  expect((await raadlab(`worksheet --out ${out} --force`)).code).toBe(0);
  expect(readFileSync(join(out, 'version-02-key.html'), 'utf8')).toContain('answer key');
});

it('picks a set code, reports each version, and keeps to the set in a folder', async () => {
  const out = folderWith();
  const first = (await raadlab(`worksheet --out ${out} --versions 3 --n 100 --json`)).json();
  expect(first.seed).toMatch(/^[A-Z]\d{4}$/);
  expect(first.answerTable).toBe(join(out, 'answers.html'));
  expect(readFileSync(first.files[2], 'utf8')).toContain(`mark ${first.marks[1]}`);
  expect(first.versions).toEqual(
    examVersions(first.seed, 3, { n: 100 }).map((task) => {
      const { easyCount, turnCounts } = answerExam(task);
      return { task, easyCount, turnCounts, formulaBound: 8, worstCase: 7 };
    }),
  );

  const inWord = (await raadlab(`worksheet --out ${out} --format DOCX --json`)).json();
  expect(inWord).toMatchObject({ seed: first.seed, versions: first.versions });
  expect(readFileSync(join(out, 'version-03-key.docx'), 'latin1')).toMatch(/^PK/);
  expect((await raadlab(`worksheet --out ${out} --force`)).stdout).toContain('held already');

  expect(await raadlab(`worksheet --out ${out} --seed B1 --lang nl`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`een andere set (setcode ${first.seed}, n = 100)`),
  });
  const fresh = (await raadlab(`worksheet --out ${out} --new --force --json`)).json();
  expect(fresh.versions).toHaveLength(2);
});

it('opens set.json of version 1, and leaves any other file of that name alone', async () => {
  const saved = '{"format":"raadlab-set","version":1,"seed":"50","count":1,"own":{"n":99}}';
  const { json } = await raadlab(`worksheet --json --out ${folderWith({ 'set.json': saved })}`);
  expect(json()).toMatchObject({ seed: '50', versions: [{ task: { digits: 6, n: 99 } }] });
  const refused = await raadlab(`worksheet --out ${folderWith({ 'set.json': '[1]' })}`);
  expect(refused.stderr).toContain('set.json already exists');
});

it.each([
  ['worksheet --out x --seed B/1', 'not a set code'],
  ['worksheet --out x --format pdf', 'Choose from html, docx'],
  ['worksheet --out x --high 5 --secret 6', '--secret: 6 is too large'],
  ['exam --homework 50', 'starts with a letter'],
  ['exam --name Bram', 'needs --homework'],
  ['exam --hand-out example.org', 'not the address of a site'],
])('refuses %s', async (line, cause) => {
  expect(await raadlab(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

it('lets a pupil practise step by step, with a hint before the answer', async () => {
  const input = [
    ['9', 'veel', '6', '6', '21', 'r', '7', '22'],
    ['5 8', '5 6 8', '', '2 of 3', 'a', 'h', 'a'],
    ['16', '2^5', 'm = 6'],
    ['25 12 6 3 1', '5', '3'],
  ];
  const run = await raadlab('exam --practise --json', { input: `${input.flat().join('\n')}\n` });
  expect(run.stderr).toMatch(
    /cannot be read[^]*3 of 4 points[^]*4 of 4[^]*Series 2 leaves[^]*one of those letters[^]*Hint: Draw a tree[^]*Answer: 2, 3 or 4/,
  );
  expect(run.json()).toMatchObject({
    points: 13,
    questions: [
      { points: 4, tries: 2, help: 'none', slip: 'misses-final-zero' },
      { points: 3, tries: 1, help: 'answer', slip: 'not-the-middle' },
      { points: 2 },
      { points: 4 },
    ],
  });
});

it('takes homework from the hand-out to the class table', async () => {
  const handed = await raadlab('exam --hand-out https://example.org/lab/ --digits 4 --json');
  const { seed, mark, link, command } = handed.json();
  expect(link).toBe(`https://example.org/lab/#/exam?lang=en&view=pupil&seed=${seed}&digits=4`);

  // The input ends after the first question, and the code keeps it.
  const line = `${command.replace('raadlab ', '')} --json`;
  const { task, code } = (await raadlab(line, { input: '\n=Bo\n9\n6\n6\n21\n' })).json();
  expect(task).toEqual(homeworkTask({ setCode: seed, own: { digits: 4 } }, 'Bo'));
  expect(decodeHomework(code).mark).toBe(mark);

  const file = fileWith('form.csv', `Naam;Code\n=Bo;${code}\nCas;`);
  const shown = await raadlab(['debrief', file]);
  expect(shown).toMatchObject({ code: 2, stderr: 'Row 3, Cas: The homework code is missing.\n' });
  expect(shown.stdout).toMatch(/=Bo +3 +– +– +– +3 +1 · 0 · 0 · 0[^]*goes down to 0[^]*no server/);
  const rows = (await raadlab(['debrief', file, '--csv', '--lang', 'nl'])).stdout.split('\r\n');
  expect(rows[0]).toContain('naam;totaal;V1 punten;');
  expect(rows[1]).toContain(`${mark};'=Bo;3;3;0;0;0;1;0;0;0;nee;`);
  expect(new Set(rows.slice(0, 3).map((row) => row.split(';').length)).size).toBe(1);
  expect((await raadlab(['debrief', ...code.split('-'), '--json'])).json().homework).toMatchObject([
    { mark, pupils: [{ name: null, code, points: 3 }], slips: [{ question: 0, pupils: 1 }] },
  ]);
});
