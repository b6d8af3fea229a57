// The list of a teacher's assignments: nothing that was typed is lost.

import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { launchBrowser } from './browser.ts';
import { downloaded, drop, expectAccessible, expectText, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const editorOf = (page: Page) => page.locator('.cm-content');
const yamlOf = (title: string) => `title: ${title}\nparts: [{name: f, points: 1, cases: [f()]}]`;
const expectList = (page: Page, ...titles: string[]) =>
  expect
    .poll(() => page.locator('.drafts span').allInnerTexts(), { timeout: 30_000 })
    .toEqual(titles);
const choose = (page: Page, title: string) =>
  page.locator('.drafts span', { hasText: title }).click();

async function write(page: Page, file: string, text: string) {
  await press(page, file);
  await page.getByRole('textbox', { name: file }).fill(text);
}

async function filesOf(page: Page) {
  const files = Object.entries(unzipSync(await downloaded(page, 'Download the folder')));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

it('opens the draft of the earlier releases whole, and keeps it beside new ones', async () => {
  const { page } = await visit(browser, 'check?view=own');
  const texts = {
    'assignment.yaml': yamlOf('Old'),
    'solution.py': 'def f(): return "é"',
    'statement.md': 'Do it.',
    'starter.py': '',
    'statement.nl.md': 'Doe het.',
  };
  await page.evaluate(
    (files) =>
      files.forEach(([name, text]) => localStorage.setItem(`raadlab.1.draft.${name}`, text)),
    Object.entries({ ...texts, 'statement.en.md': '' }),
  );
  await page.reload();
  await expectList(page, 'Old');
  expect(await filesOf(page)).toEqual(texts);

  await press(page, 'Dice');
  await write(page, 'assignment.yaml', yamlOf('New'));
  await page.reload();
  await expectList(page, 'New', 'Old');
  await choose(page, 'Old');
  await write(page, 'starter.py', 'pass');
  await page.reload();
  await expectList(page, 'Old', 'New');
  expect(await filesOf(page)).toEqual({ ...texts, 'starter.py': 'pass' });
});

it('keeps the drafts of two tabs apart, adds a folder, and puts back what was removed', async () => {
  const { page } = await visit(browser, 'check?view=own');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectList(other, 'Coins');
  await write(page, 'assignment.yaml', yamlOf('First'));
  await write(other, 'assignment.yaml', yamlOf('Second'));
  await expectList(page, 'Second', 'First');
  expect(await editorOf(page).innerText()).toContain('First');

  const folder = join(folderWith({ 'own/assignment.yaml': yamlOf('Third') }), 'own');
  await drop(editorOf(page), folder);
  await expectList(page, 'Third', 'Second', 'First');
  await choose(page, 'First');
  await drop(editorOf(page), folder);
  await expectText(page, 'title: Third');
  await choose(page, 'Second');
  await press(page, 'Remove this assignment');
  await expectList(page, 'Third', 'First');
  await expectAccessible(page);
  await press(page, 'Put it back');
  await other.reload();
  await expectList(other, 'Third', 'Second', 'First');
});

it('warns of a translation that stays behind, and shows what each language gets', async () => {
  const { page } = await visit(browser, 'check?view=own');
  await press(page, 'Dice');
  await expectText(page, 'it is public');
  await write(page, 'statement.md', 'Roll.');
  await expectText(page, 'statement.nl.md is still the text of the ready assignment');
  await press(page, 'Edit statement.nl.md');
  await expectText(page, /In English\s+statement.md\s+Dobbelstenen/);
  await write(page, 'statement.nl.md', 'Gooi.');
  await write(page, 'statement.md', 'Roll twice.');
  await page.reload();
  await expectText(page, 'statement.md was changed after statement.nl.md');
  await press(page, 'Remove statement.nl.md');
  await expectText(page, /In Dutch\s+statement.md/);
  await press(page, 'Put it back');
  await press(page, 'It is still right');
  expect(await page.locator('main').innerText()).not.toContain('was changed after');
  expect(await filesOf(page)).toMatchObject({ 'statement.nl.md': 'Gooi.' });
});

it('leaves the earlier draft in place while its successor cannot be stored', async () => {
  const { page } = await visit(browser, 'check?view=own');
  const key = 'raadlab.1.draft.assignment.yaml';
  await page.evaluate(([name, text]) => localStorage.setItem(name!, text!), [key, yamlOf('Old')]);
  await page.reload();
  await page.evaluate('Storage.prototype.setItem = () => { throw new Error("full") }; 0');
  await write(page, 'assignment.yaml', yamlOf('Mine'));
  await page.locator('.unsaved').waitFor();
  await expectList(page, 'Mine');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(yamlOf('Old'));
});

it.each([
  { width: 1366, height: 650 },
  { width: 360, height: 640 },
])('shows each answer on a screen of $width by $height', async (viewport) => {
  const { page } = await visit(browser, 'check?view=own', { viewport });
  const expectInView = (answer: Locator) =>
    expect
      .poll(
        async () => {
          const { y, height } = (await answer.boundingBox())!;
          return y >= 0 && y + height <= viewport.height;
        },
        { timeout: 60_000 },
      )
      .toBe(true);
  await drop(editorOf(page), join(folderWith({ 'a.py': '' }), 'a.py'));
  await expectInView(page.getByText('a.py is a file'));
  await press(page, 'Coins');
  await expectInView(page.getByText('not edited yet'));
  await press(page, 'Hand out');
  await expectInView(page.getByText('For your students'));
  await write(page, 'assignment.yaml', 'title:T');
  await press(page, 'Test');
  await expectInView(page.getByRole('alert').getByText('a space is missing'));
});
