import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './browser.ts';
import { expectAccessible, expectText, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const BEST = 'compare?view=best';
const TALLY = '7;2\n13;1\n42;1';

const field = (page: Page) => page.getByLabel('The numbers that were picked');
const inAddress = (page: Page) => new URLSearchParams(page.url().split('?')[1]).get('picks');

it('keeps names out of the address, which gives the same result again', async () => {
  const { page } = await visit(browser, BEST);
  await field(page).fill('Anna: 7\nBram: 42\nNoor: 7\nSem: 13');
  await expectText(page, /4 picks, each after a name[^]*7\/4/);
  expect(inAddress(page)).toBe(TALLY);
  await field(page).pressSequentially('x');
  await expectText(page, /Row 4: "13x" is not a number/);
  expect(inAddress(page)).toBeNull();
  await field(page).press('Backspace');
  await expectText(page, /7\/4/);
  await page.reload();
  await expectText(page, /4 picks[^]*7\/4/);
});

it('opens a link that holds a table, and takes the names out of it', async () => {
  const table = 'naam;gok\nAnna;7\nBram;42\nNoor;7\nSem;13';
  const { page, go } = await visit(browser, `${BEST}&picks=${encodeURIComponent(table)}`);
  await expectText(page, /4 picks, from column gok[^]*7\/4/);
  expect([await field(page).inputValue(), inAddress(page)]).toEqual([table, TALLY]);
  await go(`${BEST}&picks=5`);
  await expectText(page, /1 pick, from column 1/);
});

it('asks which columns hold the picks, and keeps the answer while you are away', async () => {
  const { page, go } = await visit(browser, BEST);
  await field(page).fill('7, 42\n7, 13');
  await expectText(page, /7 comes twice/);
  await page.getByLabel('Column of picks').selectOption('All columns');
  await expectText(page, /4 picks, from columns 1 and 2[^]*7\/4/);
  await expectAccessible(page);
  await go('exam');
  await field(page).waitFor({ state: 'detached' });
  await go(BEST);
  await expectText(page, /4 picks, from columns 1 and 2/);
});
