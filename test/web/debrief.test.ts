import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './browser.ts';
import { expectAccessible, expectText, press, visit } from './site.ts';

const BRAM = 'RC22-2225-6222-HZT9';
const NOOR = 'RC22-2225-6223-9N2G';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const upload = (page: Page, name: string, content: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const expectNames = (page: Page, names: string[]) =>
  expect
    .poll(async () => (await page.getByRole('rowheader').allInnerTexts()).sort(), {
      timeout: 30_000,
    })
    .toEqual(names);

it('adds up a chat and a file, and keeps both over a visit to another page', async () => {
  const { page } = await visit(browser, 'houses?view=debrief');
  await page.getByLabel('Paste the codes').fill(`[14:01, 25-12-2026] Bram: Hoi, ${BRAM}`);
  await upload(page, 'form.csv', `Naam;Code\nNoor;${NOOR}\nBram;${BRAM}`);
  await upload(page, 'bad.csv', 'a,"b\nc,d');
  await expectText(page, /from a chat[^]*names from column A \(Naam\)[^]*a quote opens/);
  await expectNames(page, ['Bram', 'Noor']);
  await page.locator('summary', { hasText: 'Bram' }).click();
  await expectText(page, 'Bought offers 1 (1240 euros)');
  await expectAccessible(page);
  expect(page.url()).not.toMatch(/Bram|Noor/);

  await page.getByRole('link', { name: 'See the whole review' }).first().click();
  await page.waitForURL(/code=/);
  await page.goBack();
  await expectNames(page, ['Bram', 'Noor']);
  await press(page, 'Remove form.csv');
  await expectNames(page, ['Bram']);
});

it('asks whose the codes are, and takes a choice of columns', async () => {
  const { page } = await visit(browser, 'houses?view=debrief');
  await page
    .getByLabel('Paste the codes')
    .fill(`Bram;Claes;${BRAM}\nBram;Maes;${NOOR}\nNoor;Smit;${NOOR}`);
  await expectText(page, 'not clear whose codes are in rows 1, 2 and 3');
  await page.getByLabel('Column of names').selectOption('A');
  await expectText(page, 'Bram has 2 different codes');
  await page.getByLabel('Rest of the name').selectOption('B');
  await expectNames(page, ['Bram Claes', 'Bram Maes', 'Noor Smit']);
  await expectAccessible(page);
});
