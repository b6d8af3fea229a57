// Several classes and several tabs, on made-up classes. `test/evenings` has the series of actions.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { underEdition } from '../../src/grading/late-work/edition.ts';
import { openResults, saveResults } from '../../src/grading/saved-results.ts';
import { program } from '../assignments/higher-lower/programs.ts';
import { MADE_UP } from '../grading/made-up.ts';
import { folderWith } from '../support/cli.ts';
import { zip } from '../support/files.ts';
import { launchBrowser } from './browser.ts';
import {
  downloaded,
  drop,
  expectAccessible,
  expectInView,
  expectText,
  follow,
  press,
  upload,
  visit,
} from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const SAVED = readFileSync('test/grading/results-1.json', 'utf8');
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
/** Empty files need no Python. */
const classOf = (...names: string[]) =>
  zip(Object.fromEntries(names.map((name) => [`${name}.py`, ''])));

// Users' browsers hold a class in this way. Every later release must open it.
it('opens a stored class of format 1, with its files and its old links', async () => {
  const { page, go } = await visit(browser, '');
  await page.evaluate(`new Promise((done) => {
    const opening = indexedDB.open('raadlab.1.class');
    opening.onupgradeneeded = () => {
      const desk = opening.result.createObjectStore('desk');
      desk.put(${SAVED}, 'results');
      desk.put([{ name: '4A.zip', content: new Blob() }], 'dropped');
      desk.put({ name: 'sheet.csv', bytes: new Uint8Array() }, 'gradebook');
    };
    opening.onsuccess = () => done(opening.result.close());
  })`);
  await go('check?view=class');
  await expectText(page, /Cas\s+7\.5[^]*Gradebook: sheet\.csv/);
  expect(await field(page, 'Name of this class').inputValue()).toBe('4A');

  await upload(page, 'late.zip', classOf('Aafke', 'Bo'));
  await expectText(page, /Aafke\s+0/);
  await go('check?view=class&row=3');
  await page.reload();
  await expectText(page, 'Cas: 7.5 of 12');
  expect(page.url()).toMatch(/student=\w+$/);
});

it('keeps each tab on its student, and what both tabs type', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await upload(page, '4A.zip', classOf('Bo Claes', 'Cas Dam'));
  await follow(page, 'Bo Claes');
  await field(page, 'Own mark').waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(other.url()).not.toContain('Claes');

  await follow(page, 'Back to the class');
  await upload(page, 'late.zip', classOf('Ada Berg', 'Cas Dam'));
  await follow(page, 'Cas Dam');
  await Promise.all(
    [page, other].map((tab, n) =>
      field(tab, 'Comment for the student').pressSequentially(`tab ${n}`),
    ),
  );
  await expectText(other, 'Bo Claes: ');
  await follow(page, 'Back to the class');
  await expect
    .poll(async () => String(await downloaded(page, 'Download the grades')))
    .toMatch(/Bo Claes.*tab 1,\r\nCas Dam.*tab 0,/);
});

it('keeps the made-up class apart from a real one', async () => {
  const { page } = await visit(browser, 'check?view=class&sample=yes');
  await expectText(page, /This class is made up[^]*Gradebook: worksheet\.csv/);
  await field(page, 'HogerLager').fill('7');
  await upload(page, '4A.zip', zip({ 'Ada_101_assignsubmission_file/a.py': program('plain') }));
  await expectText(page, /1 submission checked[^]*Mark \(of 10\)/);
  expect(await page.locator('main').innerText()).not.toMatch(/is made up|worksheet\.csv/);
  await field(page, 'Class').selectOption('The made-up class');
  await expectText(page, 'Mark (of 15)');
});

it('judges nobody until it knows the assignment, and asks about work for another one', async () => {
  const solution = readFileSync('examples/assignments/report-card/solution.py', 'utf8');
  const { page } = await visit(browser, 'check?view=class');
  await upload(page, '4A.zip', zip({ 'Ada.py': solution, 'Bo.py': '' }));
  await expectText(page, /nobody is judged[^]*Ada\s+–[^]*Bo\s+–/);
  await drop(page.getByRole('heading', { level: 1 }), resolve('examples/assignments/report-card'));
  await expectText(page, /Assignment: The report card\..* 2 submissions checked/);

  await upload(page, 'week 2.zip', zip({ 'Ada.py': program('plain') }));
  await expectText(page, 'does not seem to be for the assignment');
  await expectAccessible(page);
  await press(page, 'Another class or assignment');
  await expectText(page, /Assignment: higher-lower\. 1 submission checked[^]*Ada\s+10/);
});

/** Work that cannot be read needs no Python either, and is other work under another name. */
const canvasOf = (file: string) =>
  zip(
    Object.fromEntries([
      ['eckdex_9_99_a.py', ''],
      ...['bergada', 'claesbo', 'damcas', 'fiteva'].map((name, n) => [
        `${name}_1${n}_9${n}_${file}`,
        '%PDF',
      ]),
    ]) as Record<string, string>,
  );
const canvasBook = (row: string) =>
  `Student,ID,Week 1 (501),Week 2 (502)\nPoints Possible,,10,10\n${row},,\n`;
const uploadAll = (page: Page, files: Record<string, string | Uint8Array>) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, data]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(data),
    })),
  );

it('asks before an export replaces the work of most of the class', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await upload(page, '4A.zip', canvasOf('one.pdf'));
  await expectText(page, 'one.pdf');
  await upload(page, 'week 2.zip', canvasOf('two.pdf'));
  await expectText(page, /most of this class has other work[^]*one\.pdf/);
  await press(page, 'Late work for 4A');
  await expectText(page, 'two.pdf');
});

it('keeps a gradebook to its own class and assignment', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await uploadAll(page, {
    '4A.zip': canvasOf('one.pdf'),
    'notes.csv': 'a,b',
    '4A.csv': canvasBook('"Eck, Dex",9'),
  });
  await field(page, 'The assignment in your gradebook').selectOption('Week 1 (501)');
  await upload(page, '5C.csv', canvasBook('"Vos, Jan",71'));
  await expectText(page, /5C\.csv[^]*Gradebook: 4A\.csv[^]*1 mark filled/);

  const saved = String(await downloaded(page, 'Save results.json'));
  await upload(page, 'results.json', saved.replaceAll('higher-lower', 'Week 2'));
  await expectText(page, /Assignment: Week 2[^]*Download the gradebook from Canvas/);
});

it('offers to undo whatever was done with or after a refused file', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await upload(page, '4A.zip', classOf('Bo Claes', 'Cas Dam'));
  await expectText(page, 'Cas Dam');
  await uploadAll(page, { 'late.zip': classOf('Ada Berg', 'Cas Dam'), 'notes.csv': 'a,b' });
  await expectText(page, /notes\.csv is neither[^]*The work is taken into the class/);
  await upload(page, 'more.csv', 'a,b');
  await expectText(page, /more\.csv is neither(?![^]*The work is taken)/);
  await follow(page, 'Bo Claes');
  await expectText(page, /^(?![^]*more\.csv)[^]*Bo Claes: /);
  await press(page, 'Remove this student from the class');
  await press(page, 'Undo');
  await expectText(page, /Bo Claes\s+0/);
});

it('takes a loose file after another layout and back', async () => {
  const { page } = await visit(browser, 'check?view=class&layout=files');
  await upload(page, '4A.zip', canvasOf('a.py'));
  await press(page, 'Read as "canvas"');
  await expectText(page, 'read with the layout "canvas"');
  expect(await field(page, 'Layout').inputValue()).toBe('canvas');
  await upload(page, 'Eck Dex.py', '');
  await press(page, 'Late work for 4A');
  await expectText(page, 'Not in the latest export, so kept as they were: bergada, claesbo');
});

it('warns at the downloads of marks that are not checked again yet', async () => {
  const { page } = await visit(browser, 'check?view=class');
  const saved = openResults('', Buffer.from(SAVED));
  const stale = saveResults(underEdition(saved, { ...MADE_UP, parts: saved.parts }));
  await upload(page, stale.name, stale.content);
  await expectText(page, /Marks and feedback\s+\d submissions? still ha\w+ the mark of an earlier/);
});

it.each([
  { width: 1366, height: 650 },
  { width: 360, height: 600 },
])('answers in view, and comes back to the same place, at %j', async (viewport) => {
  const names = Array.from(
    { length: 40 },
    (_, n) => `Leerling ${String.fromCharCode(65 + (n % 26))}x${n}`,
  );
  const { page } = await visit(browser, 'check?view=class', { viewport });
  await upload(
    page,
    '4A.zip',
    zip({
      'Sem Dam/verslag.pdf': '%PDF',
      ...Object.fromEntries(names.map((name) => [`${name}/a.py`, ''])),
    }),
  );
  await expectText(page, /Sem Dam[^]*only Sem Dam\/verslag\.pdf/);

  const link = page.getByRole('link', { name: 'Leerling Tx19' });
  for (const back of [() => follow(page, 'Back to the class'), () => page.goBack()]) {
    await link.scrollIntoViewIfNeeded();
    const { y } = (await link.boundingBox())!;
    await link.click();
    await expectText(page, 'Leerling Tx19: ');
    await back();
    await expect.poll(async () => Math.abs((await link.boundingBox())!.y - y)).toBeLessThan(2);
  }

  const folder = folderWith({ 'notes.csv': 'a,b', 'late.zip': classOf('Leerling Tx19', 'Zoë Öz') });
  await drop(page.getByText('Points for each part'), join(folder, 'notes.csv'));
  await expectInView(page.getByText('notes.csv is neither'));
  await drop(page.getByText('Points for each part'), join(folder, 'late.zip'));
  await expectInView(page.getByText('The work is taken into the class'));

  await follow(page, 'Sem Dam');
  expect(String(await downloaded(page, 'Open verslag.pdf'))).toBe('%PDF');
});

it('gives credit by checks, whose worth the teacher changes at the fault', async () => {
  const folder = folderWith({
    'sums/assignment.yaml':
      'title: Sums\ncredit: checks\nparts:\n  - {name: half, points: 4, cases: [half(2), half(3)]}',
    'sums/solution.py': 'def half(n): return n / 2',
    'sums/statement.md': 'Halve it.',
    'Bo.py': 'def half(n): return n // 2',
  });
  const { page } = await visit(browser, 'check?view=class');
  await drop(page.getByText(/^Drop /), join(folder, 'sums'), join(folder, 'Bo.py'));
  await expectText(page, /Bo\s+2\s+2\s/);
  await follow(page, 'Bo');
  await page.getByText('Change what this is worth').click();
  await field(page, 'half(3)').fill('0,5');
  await expectText(page, /Bo: 2 of 2\.5 points[^]*1 of 2 checks right/);
  await expectAccessible(page);
  await follow(page, 'Back to the class');
  await field(page, 'If a part is partly right').selectOption('parts');
  await expectText(page, /Bo\s+0\s/);
});
