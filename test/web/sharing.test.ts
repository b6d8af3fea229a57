// A link that reaches the room, where the site has no HTTPS.

import { unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { encode } from 'uqr';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { program } from '../assignments/higher-lower/programs.ts';
import { xlsx, zip } from '../support/files.ts';
import { CLASSROOM_HOST, launchBrowser } from './browser.ts';
import { downloaded, enter, expectText, follow, press, upload, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const WARNING = 'only works on this computer';

it('warns of a link to this computer, and takes a pasted link for a code', async () => {
  const { page, go } = await visit(browser, 'houses?seed=50&bonus=no');
  await expectText(page, WARNING);
  const link = await page.getByLabel('Link for trainees').inputValue();
  await enter(page, 'Training code or link', page.url());
  await expectText(page, 'holds no training code');
  for (const pasted of [
    `Join in: <${link}>.`,
    `https://mail.example/?url=${encodeURIComponent(link)}&data=1`,
    'rc22 2225 6222 39c6',
  ]) {
    await go('houses');
    await enter(page, 'Training code or link', pasted);
    await expectText(page, /Offer 1 of 20[^]*RC22-2225-6222-39C6/);
  }
});

it('hands out a link with its QR code, and runs each page without HTTPS', async () => {
  const { page, go } = await visit(browser, 'houses?seed=50&bonus=no', { shared: true });
  expect(await page.evaluate('isSecureContext')).toBe(false);
  const link = await page.getByLabel('Link for trainees').inputValue();
  expect(new URL(link).hostname).toBe(CLASSROOM_HOST);
  expect(await page.locator('main').innerText()).not.toContain(WARNING);
  const { data } = encode(link, { border: 4 });
  const drawn = await page.evaluate(`${JSON.stringify(data)}.map((row, y) => row.map((_, x) =>
    document.querySelector('.qr path').isPointInFill(new DOMPoint(x + 0.5, y + 0.5))))`);
  expect(drawn).toEqual(data);

  await page.goto(link);
  for (let house = 0; house < 3; house++) await press(page, 'Buy');
  await expectText(page, 'RC22-2225-6222-HZT9');
  await go('houses?view=debrief');
  await page.getByLabel('Paste the codes').waitFor();
  await upload(page, 'codes.xlsx', xlsx([['Zoë', 'RC22-2225-6222-HZT9']]));
  await expectText(page, /1\s+Zoë/);
  await go('play?high=1');
  await enter(page, 'Your guess', '1');
  await expectText(page, 'Found 1');
  await go('exam?view=print');
  expect(Object.keys(unzipSync(await downloaded(page, 'Download as separate files')))).toHaveLength(
    5,
  );
  await go('compare?view=best&thinker=adversary&high=6');
  await expectText(page, '12/5');
  await go('check?view=class');
  await expectText(page, 'Drop the ZIP');
  await upload(page, 'class.zip', zip({ 'Ada.py': program('plain') }));
  await expectText(page, /Ada\s+10/);
});

it('runs an own player without HTTPS, whose row stays until its code changes', async () => {
  const { page } = await visit(browser, 'compare?seed=50&games=10', { shared: true });
  await page.getByText('Add your own player').click();
  await press(page, 'Let it play');
  const row = page.getByRole('rowheader', { name: 'MijnSpeler' });
  await row.waitFor();
  await follow(page, 'Play');
  await follow(page, 'Compare');
  await row.waitFor();
  await page.locator('.cm-content').press('#');
  await row.waitFor({ state: 'detached' });
  expect(await page.getByRole('rowheader').count()).toBe(3);
});
