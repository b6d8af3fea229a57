import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { folderWith } from '../support/cli.ts';
import { launchBrowser } from './browser.ts';
import { downloaded, drop, enter, expectAccessible, expectText, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const editorOf = (page: Page) => page.locator('.cm-content');
const codeOf = async (page: Page) => String(await downloaded(page, 'Download my file'));

it('shows the task, runs a program with input, and checks a file dropped on the editor', async () => {
  const { page } = await visit(browser, 'check');
  await expectText(page, /Higher-lower[^]*101\.088[^]*class HogerLager/);

  const own = 'name = input("Who? ")\nprint("<b>" + name)\nprint(1 / 0)';
  await editorOf(page).fill(own);
  await press(page, 'Run');
  await enter(page, 'Your answer', 'Zoë');
  await expectText(page, /Who\? Zoë\s+<b>Zoë\s+line 3: /i);
  await expectAccessible(page);

  const wrong = WRONG_BUT_LUCKY['secret from 0'];
  await drop(editorOf(page), join(folderWith({ 'mine.py': wrong }), 'mine.py'));
  await expectText(
    page,
    /8 of 10 points[^]*Secret from the wrong range[^]*turn 1: eerste_poging\(1, 1\)/,
  );
  expect(await page.locator('.cm-line.faulty').innerText()).toContain('randint(0, self.b)');
  expect(await codeOf(page)).toBe(wrong);
  await expectAccessible(page);

  await press(page, 'Put it back');
  await page.reload();
  expect(await codeOf(page)).toBe(own);
});

it("runs on a fixed clock in any time zone, reads to the input's end, and gives a hint", async () => {
  const { page } = await visit(browser, 'check', { timezoneId: 'Pacific/Honolulu' });
  await editorOf(page).fill(
    [
      'import sys, time',
      'from datetime import date, datetime',
      'print(date.today(), datetime.now().hour, time.strftime("%H %z %Z"), time.localtime().tm_hour)',
      'print(datetime.strptime("1970", "%Y").timestamp(), datetime.fromtimestamp(0), time.tzname)',
      'def total(): print(sum(map(int, sys.stdin)))',
      'print(total() + 1)',
    ].join('\n'),
  );
  await press(page, 'Run');
  await expectText(
    page,
    /2027-01-15 8 08 \+0000 UTC 8\s+0\.0 1970-01-01 00:00:00 \('UTC', 'UTC'\)/,
  );
  await enter(page, 'Your answer', '42');
  await expectText(page, /'UTC'\)\s+42/);
  await press(page, 'No more input');
  await expectText(page, /42\s+42\s+line 5: [^]*Hint: [^]*return/i);
  await expectAccessible(page);

  await editorOf(page).fill('for n in range(3_000_000): pass\nprint("got", n)');
  await press(page, 'Run');
  await press(page, 'Let it run longer');
  await expectText(page, /got 2999999/);
});

it('keeps the work when an empty file or a folder is dropped', async () => {
  const { page } = await visit(browser, 'check');
  const folder = folderWith({ 'empty.py': '', 'work/hl.py': 'x = 2' });
  await editorOf(page).fill('x = 1');

  await drop(editorOf(page), join(folder, 'empty.py'));
  await expectText(page, 'empty.py is empty');
  await drop(editorOf(page), join(folder, 'work'));
  await expectText(page, 'is a folder');
  expect(await codeOf(page)).toBe('x = 1');
});

it('says that Python needs a connection the first time', async () => {
  const { page, host } = await visit(browser, 'check', { serviceWorkers: 'allow' });
  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  await page.reload();
  host.close();
  await page.context().setOffline(true);
  for (const button of ['Check my code', 'Run']) {
    await page.reload();
    await press(page, button);
    await expectText(page, /Python.*internet/);
    expect(await page.locator('main').innerText()).not.toContain('TypeError');
  }
});
