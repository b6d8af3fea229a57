// A teacher's whole round in the browser, on made-up classes.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { program, WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { folderWith, raadlab } from '../support/cli.ts';
import { zip } from '../support/files.ts';
import { launchBrowser } from './browser.ts';
import {
  downloaded,
  drop,
  expectAccessible,
  expectText,
  follow,
  press,
  upload,
  visit,
} from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const SAVED = 'test/grading/results-1.json';
const dropZoneOf = (page: Page) => page.getByText(/^Drop /);
const namesOn = (page: Page) => page.getByRole('rowheader').allInnerTexts();

it('takes a Moodle ZIP and its worksheet through an adjustment, a reload and a newer export', async () => {
  const worksheet = (ada = ',-,', bo = ',-,') =>
    [
      '\uFEFFIdentifier,"Full name","Maximum grade",Grade,"Last modified (grade)","Feedback comments"',
      `"Participant 11","Ada Berg",20.00,${ada}`,
      `"Participant 12","Bo Claes",20.00,${bo}`,
      '"Participant 13","Cas Dam",20.00,7.00,"Monday, 2 March",Seen\r\n',
    ].join('\r\n');
  const exported = (ada: string) =>
    zip({
      'Ada Berg_11_assignsubmission_file/hl.py': ada,
      'Bo Claes_12_assignsubmission_file/hl.py': WRONG_BUT_LUCKY['secret from 0'],
    });
  const folder = folderWith({ 'class.zip': exported(program('lists')), 'sheet.csv': worksheet() });
  const { page } = await visit(browser, 'check?view=class');
  await drop(dropZoneOf(page), join(folder, 'class.zip'), join(folder, 'sheet.csv'));
  await expectText(page, /2 submissions checked[^]*Ada Berg\s+10[^]*Bo Claes\s+8/);

  await follow(page, 'Bo Claes');
  expect(await page.locator('.listing mark').innerText()).toContain('randint(0, self.b)');
  await page.getByLabel('Own mark').fill('8,5');
  await page.getByLabel('Comment for the student').fill('Mind <a>');
  await expectAccessible(page);
  await follow(page, 'Back to the class');
  await expectText(page, /Bo Claes\s+8\.5/);
  await page.reload();
  await expectText(page, /Bo Claes\s+8\.5/);
  await expectAccessible(page);

  const filled = String(await downloaded(page, 'Download the filled gradebook'));
  const comment = /17\.00,-,(.*)/.exec(filled)?.[1];
  expect(comment).toMatch(/8\.5 of 10 points<br>Mind &lt;a&gt;/);
  expect(filled).toBe(worksheet('20.00,-,10 of 10 points', `17.00,-,${comment}`));
  const pages = unzipSync(await downloaded(page, 'Download the feedback for Moodle'));
  expect(strFromU8(pages['Bo Claes_12_assignsubmission_file/feedback.html']!)).toContain(
    'Mind &#60;a&#62;',
  );

  await upload(page, 'newer.zip', exported('class HogerLager(:'));
  await expectText(page, /2 submissions checked[^]*Ada Berg\s+0[^]*Bo Claes\s+8\.5/);

  const saved = folderWith({ 'results.json': await downloaded(page, 'Save results.json') });
  const { json } = await raadlab(['check', join(saved, 'results.json'), '--json']);
  expect(json().submissions).toMatchObject([{ score: 0 }, { score: 8.5, computedScore: 8 }]);

  page.once('dialog', (dialog) => void dialog.accept());
  await press(page, 'Clear the class from this browser');
  await expectText(page, 'Drop the ZIP');
  await page.reload();
  await expectText(page, 'Drop the ZIP');
});

it('opens the sample class from the home page, and lets the teacher choose, mend and compare', async () => {
  const { page } = await visit(browser, '');
  // Python is held up, so that Stop comes after the class is read and before it is judged.
  await page.route('**/pyodide.mjs', () => undefined);
  await page.getByRole('link', { name: /made-up class/ }).click();
  await expectText(page, /\d of 9/);
  await press(page, 'Stop');
  await page.unroute('**/pyodide.mjs');
  await page.reload();
  await page.getByRole('button', { name: /^Check the other/ }).click();
  await expectText(page, '8 submissions checked');
  expect((await namesOn(page)).slice(0, 4)).toEqual(['Eva', 'Cas', 'Dex', 'Gijs']);
  await page.getByText('Dex and Gijs').click();
  await page.getByRole('group', { name: 'Gijs: hoger_lager.py' }).waitFor();
  await expectAccessible(page);

  await follow(page, 'Eva');
  await press(page, 'Let hl_nieuw.py count');
  await expectText(page, /Eva: 10 of 10[^]*Judged on/);
  await page.keyboard.press('ArrowRight');
  await expectText(page, 'Cas: 0 of 10');
  await press(page, 'Mend a copy');
  await page.locator('.cm-content').fill(program('plain'));
  await press(page, 'Check the copy');
  await expectText(page, /Cas: 10 of 10[^]*mended/);
  await press(page, 'Back to what was handed in');
  await expectText(page, 'Cas: 0 of 10');
});

it('reads a dropped folder, whatever its programs do and its students are called', async () => {
  const doing = (mischief: string) => program('plain', 'totaal = 0', mischief);
  const folder = folderWith({
    '&amp;Bo.py': doing('totaal = __import__("numpy").zeros(1)[0]'),
    'Cas.py': doing('sum(gemiddeld_aantal_beurten(spel, speler, 1) for _ in "x")'),
    'Dex.py': doing('x = [bytes(10**7) + b"x" for _ in range(99)]'),
  });
  const { page } = await visit(browser, 'check?view=class');
  await drop(dropZoneOf(page), folder);
  await expectText(
    page,
    /submission checked[^]*&amp;Bo\s+–\s+Not judged.*numpy.*\s+Dex\s+–\s+Not judged.*memory.*\s+Cas\s+8[^]*Endless recursion/,
  );
  expect(String(await downloaded(page, 'Download the grades'))).toMatch(/Cas,,.*,8/);
  const pages = unzipSync(await downloaded(page, 'Download the feedback'));
  expect(strFromU8(pages['feedback/Cas.html']!)).toContain('calls itself without end');
  await follow(page, 'Dex');
  await expectText(page, 'more memory');
});

it('sorts, searches, filters and weighs saved results, and refuses damaged ones', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await drop(dropZoneOf(page), resolve(SAVED));
  await press(page, 'Student');
  expect(await namesOn(page)).toEqual(['Ada', 'Bo', 'Cas']);
  await page.getByLabel('Search by name').fill('bo');
  await expect.poll(() => namesOn(page)).toEqual(['Bo']);
  await page.getByLabel('Search by name').fill('');
  await page.getByLabel('Show').selectOption('Syntax error');
  await expect.poll(() => namesOn(page)).toEqual(['Cas']);
  await page.getByLabel('Show').selectOption('');
  await page.getByLabel('SpelerSlim', { exact: true }).fill('5');
  await expectText(page, /Cas\s+9\.38/);

  await upload(page, 'results.json', readFileSync(SAVED).subarray(0, 500));
  await expectText(page, /results\.json.*damaged[^]*Ada\s+15/);
});

it('gives the command for a class in C#, and opens the results of that command', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await upload(page, 'klas 4b.zip', zip({ 'Bo Claes/Program.cs': 'Console.WriteLine();' }));
  await expectText(page, /cannot run.*raadlab check "klas 4b\.zip" --out results/);

  await drop(dropZoneOf(page), resolve('test/web/csharp-results.json'));
  await expectText(page, /Bo Claes\s+14[^]*Noor Aerts\s+16/);
  await follow(page, 'Bo Claes');
  await page.getByLabel('Own mark').fill('15');
  await expectText(page, /The mean loses its decimals/);
  await follow(page, 'Back to the class');
  await expectText(page, /Bo Claes\s+15/);
});
