// What slips cost, from the program to the table of grades. All programs are made up and model-labelled.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, raadlab } from '../support/cli.ts';
import { edited, housesJudge, lostIn, MODEL_SOURCE } from './judging.ts';

const judge = housesJudge();
const slip = (name: string) => readFileSync(`test/csharp/slips/${name}.cs`, 'utf8');

it.each([
  ['exact-budget-refused', 16.5, { code: 'exact-price-refused', line: 29 }],
  ['no-training', 13, { code: 'no-house', line: 24 }],
  [
    'renamed-methods',
    17,
    { code: 'wrong-signature', message: expect.stringMatching(/of BudgetGen /) },
  ],
  ['swapped-params', 17.5, { checks: [{ part: 'average', check: 'header' }] }],
  ['price-first', 18, undefined],
  ['missing-semicolon', 17, { code: 'repaired', line: 52, parts: [] }],
  ['arrays-of-10', 17, { cause: 'array-index', hint: expect.stringContaining('has 10 places') }],
  ['unstored-price', 17, { code: 'price-not-kept', line: null }],
])('gives %s %d points', async (name, score, fault) => {
  const report = await judge(slip(name));
  expect([report.score, report.faults[0]]).toMatchObject([score, fault]);
});

describe('programs with several slips, marked by the statement alone', () => {
  const read = (name: string) => readFileSync(`test/csharp/marked/${name}`, 'utf8');
  const labels: Record<string, { mark: number; lost: string[] }> = JSON.parse(read('labels.json'));
  // Its label takes the mean away for rounding to cents, which the manual allows.
  const { '04-colours.cs': rounded, ...agreed } = labels;

  it.each(Object.entries(agreed))('%s', async (name, { mark, lost }) => {
    const report = await judge(read(name));
    expect([report.score, lostIn(report).toSorted()]).toEqual([mark, lost.toSorted()]);
  });

  it('only notes a mean that is rounded to cents', async () => {
    expect(await judge(read('04-colours.cs'))).toMatchObject({
      score: rounded!.mark + 1.5,
      notes: [{ code: 'mean-in-cents' }],
    });
  });
});

it('says which fault keeps other checks from being tried', async () => {
  const report = await judge(slip('no-training'));
  expect(report.faults[1]?.message).toMatch(
    /Not all of Training could.*follows from “No house is offered”/,
  );
  expect(lostIn(report)).toHaveLength(5);
});

it('repairs a program that lacks any one of its semicolons', async () => {
  const source = slip('price-first');
  const places = Array.from(source.matchAll(/;/g), ({ index }) => index);
  for (const at of places.filter((_, nth) => nth % 5 === 0))
    expect(await judge(source.slice(0, at) + source.slice(at + 1))).toMatchObject({
      score: 17,
      deduction: 1,
    });
});

it('closes a block where its indentation ends, whichever brace is missing', async () => {
  const ends = Array.from(MODEL_SOURCE.matchAll(/^ *\}\r?\n/gm));
  expect(ends.length).toBeGreaterThan(10);
  for (const { index, 0: end } of ends)
    expect(
      await judge(MODEL_SOURCE.slice(0, index) + MODEL_SOURCE.slice(index + end.length)),
    ).toMatchObject({ score: 17, deduction: 1 });
});

it('says of a lone file for another exercise that it is one', async () => {
  const { stdout, stderr } = await raadlab(['check', 'test/csharp/slips/other-exercise.cs']);
  expect(stdout + stderr).toContain('Not judged. This seems to be another exercise');
});

it('takes no more off than there is', async () => {
  expect(await judge('int budget = 0, terras = 0')).toMatchObject({
    score: 0,
    deduction: 0,
    status: 'fail',
  });
});

describe('a class', () => {
  const CLASS = {
    'Ada.cs': slip('missing-semicolon'),
    'Bo.cs': slip('other-exercise'),
    'Cas.cs': edited([['return prijs;', 'return prijz;']]),
    'Dex.cs': slip('exact-budget-refused'),
  };

  it('keeps the deduction in each report, and through the teacher’s own points', async () => {
    const out = folderWith();
    const [saved, grades] = [join(out, 'results.json'), join(out, 'grades.csv')];
    const { stdout, stderr } = await raadlab(['check', folderWith(CLASS), '--out', out]);
    expect(stdout).toMatch(/^Does not compile.*: 1\n {2}Cas \(0\)/);
    expect(stderr).toContain('Bo: Not judged. This seems to be another exercise');
    expect(readFileSync(join(out, 'feedback/Ada.html'), 'utf8')).toMatch(
      /1 point off the total, line 52[^]*52 \| return som \/ aantal;/,
    );
    const table = readFileSync(grades, 'utf8');
    expect(table).toMatch(/,deduction\r?\nAda,,has faults,17,2,2,3,5,2,2,2,.*,1\r?\n/);

    const marks = async (...flags: string[]) =>
      (await raadlab(['check', saved, '--json', ...flags])).json().submissions;
    expect(await marks('--adjust', grades)).toMatchObject([
      { score: 17, computedScore: 17, deduction: 1, status: 'fail', failedParts: [] },
      { score: null, reason: 'another-exercise' },
      { score: 0, deduction: 0 },
      { score: 16.5, deduction: 0 },
    ]);
    writeFileSync(grades, table.replace('17,2,2,3,5', '17,2,2,3,4'));
    expect((await marks('--adjust', grades))[0]).toMatchObject({ score: 16, computedScore: 17 });
    expect((await marks('--points', 'training.pays=0.5'))[3]).toMatchObject({
      score: 16.5,
      maxScore: 17,
    });
    expect((await marks('--credit', 'parts'))[3]).toMatchObject({ score: 13 });
  });

  it('keeps the credit and the marks of version 1, until the teacher chooses checks', async () => {
    const scores = async (...more: string[]) => {
      const { json } = await raadlab([
        'check',
        'test/grading/results-1-houses.json',
        ...more,
        '--json',
      ]);
      return [json().credit, ...json().submissions.map(({ score }: { score: number }) => score)];
    };
    expect(await scores()).toEqual(['parts', 16, 13]);
    expect(await scores(folderWith({ 'Dex.cs': CLASS['Dex.cs'] }))).toEqual(['parts', 16, 13, 13]);
    expect(await scores('--credit', 'checks')).toEqual(['checks', 17.5, 17]);
  });
});
