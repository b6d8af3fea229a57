// The page cannot run C#, so what a teacher mends or chooses there is judged in the terminal.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MODEL } from '../../src/assignments/houses/assignment.ts';
import { withMending } from '../../src/grading/decisions/revisions.ts';
import { withStudent } from '../../src/grading/results.ts';
import { openResults, saveResults } from '../../src/grading/saved-results.ts';
import { fileWith, folderWith, raadlab } from '../support/cli.ts';
import { launchBrowser } from '../web/browser.ts';
import {
  downloaded,
  expectAccessible,
  expectText,
  follow,
  press,
  upload,
  visit,
} from '../web/site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const DECK = 'examples/assignments/csharp-deck';
const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

it.each([
  { name: 'the exam', model: `src/${MODEL}`, flags: [], full: 18 },
  {
    name: 'an own assignment',
    model: `${DECK}/solution.cs`,
    flags: ['--assignment', DECK],
    full: 10,
  },
])(
  'judges a mended copy and a chosen file for $name, twice over',
  async ({ model, flags, full }) => {
    const right = readFileSync(model, 'utf8');
    const broken = right.replace('.Next(', '.Nxet(');
    const desk = folderWith({
      'class/Ada Berg/Program.cs': right,
      'class/Bo Claes/Program.cs': windows(broken),
      'class/Cas Dam/Draft/Program.cs': broken,
      'class/Cas Dam/Final/Program.cs': right,
    });
    const check = (path: string, ...more: string[]) =>
      raadlab(['check', join(desk, path), '--out', join(desk, 'results'), '--force', ...more]);
    const { page } = await visit(browser, 'check?view=class');
    const takeIn = () =>
      upload(page, 'results.json', readFileSync(join(desk, 'results/results.json')));
    const save = async () =>
      writeFileSync(join(desk, 'results.json'), await downloaded(page, 'Save results.json'));
    const mend = async (student: string, source: string) => {
      await follow(page, student);
      await press(page, 'Mend a copy');
      await page.getByRole('textbox', { name: 'Program.cs' }).fill(source);
      await press(page, 'Let this copy count');
      await expectText(page, /waits? for the terminal[^]*To be judged on a mended copy/);
      await follow(page, 'Back to the class');
    };
    const marks = (...scores: (number | string)[]) =>
      Promise.all(
        ['Ada Berg', 'Bo Claes', 'Cas Dam'].map((name, at) =>
          expectText(page, new RegExp(`${name}\\s+${scores[at]}\\s`)),
        ),
      );

    await check('class', ...flags);
    await takeIn();
    await marks(full, 0, '–');
    await mend('Bo Claes', right);
    await follow(page, 'Cas Dam');
    await page
      .getByRole('button', { name: /^Let .* count$/ })
      .last()
      .click();
    await follow(page, 'Back to the class');
    await expectText(page, /2 submissions wait for the terminal[^]*raadlab check results\.json/);
    await marks(full, '–', '–');
    await expectAccessible(page);
    await save();

    // What is decided while the terminal is at work stays.
    await follow(page, 'Ada Berg');
    await page.getByLabel('Own mark').fill('7');
    await follow(page, 'Back to the class');
    if (flags.length > 0) expect((await check('results.json')).stderr).toMatch(/--assignment/);
    expect((await check('results.json', ...flags)).code).toBe(0);
    await takeIn();
    await expectText(page, 'The verdicts from the terminal are taken into the class.');
    await marks(7, full, full);

    await mend('Cas Dam', broken);
    await save();
    await check('results.json', ...flags);
    await takeIn();
    await marks(7, full, 0);
    expect(await page.getByText('for the terminal').count()).toBe(0);
    const pageOfBo = readFileSync(join(desk, 'results/feedback/Bo-Claes.html'), 'utf8');
    expect(pageOfBo).toMatch(/mended a copy of your work \((Program.cs, )?line \d+\)/);

    await follow(page, 'Bo Claes');
    await press(page, 'Back to what was handed in');
    await expectText(page, /Bo Claes: 0 of[^]*Nxet/);
  },
);

it('judges a copy that was mended in the results of an earlier release', async () => {
  const earlier = openResults('', readFileSync('test/web/csharp-results.json'));
  const mended = withStudent(earlier, 'Bo Claes', (one) =>
    withMending(one, [readFileSync(`src/${MODEL}`, 'utf8')]),
  );
  const saved = fileWith('results.json', saveResults(mended).content);
  const { submissions } = (await raadlab(['check', saved, '--json'])).json();
  expect(submissions).toMatchObject([
    { student: 'Bo Claes', score: 18, revised: 'mended' },
    { student: 'Noor Aerts', score: 16, revised: null },
  ]);
});
