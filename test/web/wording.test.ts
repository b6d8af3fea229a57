import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { coin, COIN, COIN_CLASS } from '../grading/coin.ts';
import { folderWith } from '../support/cli.ts';
import { launchBrowser } from './browser.ts';
import { drop, expectAccessible, expectText, follow, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

it('settles a sentence for the whole class, and shows how work was read', async () => {
  const { page } = await visit(browser, 'check?view=class');
  await drop(page.getByText('Drop the ZIP, a folder'), folderWith(COIN), folderWith(COIN_CLASS));
  await expectText(page, /1 submission checked[^]*Bingo: # "up"!\s+Bo, Cas/);
  await page.getByText('Sentences that the assignment gave a meaning').click();
  await expectAccessible(page);

  await follow(page, 'Cas');
  await expectText(page, /How it was read[^]*would fit[^]*BINGO/);
  await follow(page, 'Say what it means');
  await press(page, 'Means won');
  await expectText(page, /3 submissions checked[^]*Bo\s+2[^]*Cas\s+2/);
  await page.getByRole('combobox', { name: 'Bingo' }).selectOption('Means nothing');
  await expectText(page, /3 submissions checked[^]*Bo\s+0/);
  await press(page, 'Undo');
  await expectText(page, /3 submissions checked[^]*Bo\s+2/);

  const late = folderWith({ 'Bo.py': coin('Bingo 3 up') });
  await drop(page.getByText('Drop your gradebook, late work'), join(late, 'Bo.py'));
  await expectText(page, /3 submissions checked[^]*What has changed/);
  await follow(page, 'Bo');
  await expectText(page, /Bo: 2 of 2[^]*How it was read/);
  expect(await page.locator('.replay u').innerText()).toMatch(/Bingo 3 up|You lose/);
  await expectAccessible(page);
});
