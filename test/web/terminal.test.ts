// What the page does with an assignment in a language that it cannot run.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { zip } from '../support/files.ts';
import { launchBrowser } from './browser.ts';
import { downloaded, drop, expectAccessible, expectText, press, upload, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

it('lets a teacher edit and download it, and gives the commands', async () => {
  const { page, go } = await visit(browser, 'check?view=own');
  await press(page, 'Dice in C#');
  await expectText(page, /cannot run C#[^]*raadlab assignment test dice-in-c\.zip/);
  expect(await page.getByRole('button', { name: /^Test$|\.py$/ }).count()).toBe(0);
  await press(page, 'starter.cs');
  await page.getByRole('textbox', { name: 'starter.cs' }).fill('// Begin here');
  await expectAccessible(page);
  const files = unzipSync(await downloaded(page, 'Download the folder'));
  expect(Object.keys(files).filter((name) => /\.(cs|py)$/.test(name))).toHaveLength(2);
  expect(Buffer.from(files['starter.cs']!).toString()).toBe('// Begin here');

  await go('check?view=class');
  await drop(page.getByText(/^Drop /), resolve('examples/assignments/csharp-dice'));
  await expectText(page, /cannot run C#, so a class for "Dice in C#"/);
  await upload(page, '4b.zip', zip({ 'Bo Claes/Program.cs': 'int Roll() => 4;' }));
  await expectText(page, /cannot run.*raadlab check "4b\.zip".*--assignment/);
});

it('shows a student the task of a handout, and how to check the work', async () => {
  const { page } = await visit(browser, 'check');
  const python = JSON.parse(readFileSync('test/assignments/own/handout-1.raadlab', 'utf8'));
  const inLanguage = (language: string) => JSON.stringify({ ...python, version: 2, language });
  await upload(page, 'task.raadlab', inLanguage('cobol'));
  await expectText(page, 'made by a newer Raadlab');
  await upload(page, 'task.raadlab', inLanguage('csharp'));
  await expectText(page, /cannot run C#[^]*raadlab check .* --assignment/);
  await expectText(page, python.task.en.title);
  expect(await page.getByRole('button', { name: 'Check my code' }).count()).toBe(0);
  await expectAccessible(page);
});
