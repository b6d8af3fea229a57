import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { launchBrowser } from './browser.ts';
import { downloaded, drop, expectAccessible, expectText, follow, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const editorOf = (page: Page) => page.locator('.cm-content');
const flipping = (coins: string) =>
  `import random\ndef flip(): return random.choice(["heads", "tails"])\ndef heads(n): return ${coins}`;
const FLAT = flipping('random.randint(0, n)');
const RIGHT = flipping('sum(random.randrange(2) for _ in range(n))');

it('takes an assignment from the teacher to a student and a class, offline', async () => {
  const { page, go, host } = await visit(browser, 'check?view=own', { serviceWorkers: 'allow' });
  await press(page, 'statement.md');
  await editorOf(page).fill('Toss. <img src=x onerror="alert(1)"> [a](javascript:alert(1))');
  await press(page, 'solution.py');
  await editorOf(page).fill(flipping('nothing'));
  await press(page, 'assignment.yaml');
  await press(page, 'Test');
  await expectText(page, /solution\.py, line 3: the model crashes on heads\(0\)/);
  expect(await page.locator('.cm-line.faulty').innerText()).toContain('nothing');

  await editorOf(page).fill(RIGHT);
  await press(page, 'Hand out');
  await expectText(page, /passes against itself on 5 cases[^]*heads\(3\)\s+exact\s+0\s+1 in 8/);
  await expectAccessible(page);
  const link = await page.getByLabel('The link to hand out').inputValue();
  const handout = await downloaded(page, 'Download the handout');

  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  await expect.poll(() => page.evaluate('caches.keys().then((keys) => keys.length)')).toBe(2);
  await page.reload();
  host.close();
  await page.context().setOffline(true);

  await page.goto(link);
  await page.reload();
  await expectText(page, /Coins\s+Toss\. <img src=x/);
  expect(await page.locator('.statement :is(img, a)').count()).toBe(0);
  await editorOf(page).fill(FLAT);
  await press(page, 'Check my code');
  await expectText(
    page,
    /2\.5 of 4 points[^]*heads\(3\): 0 comes up 1 time in 4; it should be 1 in 8/,
  );
  await expectText(page, /should be\s*12\.5%\s*yours\s*25%[^]*1 more case/);
  await expectAccessible(page);

  await go('check');
  await expectText(page, 'class HogerLager');
  const folder = folderWith({
    'coins.raadlab': handout,
    'class/Ada.py': RIGHT,
    'class/Bo.py': FLAT,
  });
  await drop(editorOf(page), join(folder, 'coins.raadlab'));
  await expectText(page, /Coins[^]*random\.randint\(0, n\)/);

  await page.goto(link.slice(0, -20));
  await expectText(page, 'The assignment in this link is incomplete');

  await follow(page, 'My own assignment');
  await follow(page, 'Mark a class');
  await expectText(page, 'marked by your assignment "Coins"');
  await drop(page.getByText('Drop the ZIP, a folder'), join(folder, 'class'));
  await expectText(page, /2 submissions checked[^]*Ada\s+4[^]*Bo\s+2/);
});

it('starts from a whole program, marks its facts and lists the edits that pass', async () => {
  const { page } = await visit(browser, 'check?view=own');
  await press(page, 'A whole program');
  await press(page, 'Try wrong edits');
  await expectText(page, /1 edit still passes[^]*line 8[^]*guess <= secret/);
  await expectText(page, /‹4› ‹1› higher ‹2› 2, right \(ends\)\s+1 in 4/);
  expect(await page.locator('.replay').first().locator('u').allInnerTexts()).toEqual([
    'Higher',
    'Lower',
  ]);
  await expectAccessible(page);
});

it('keeps data files with a draft, and lays them beside a student’s work', async () => {
  const { page } = await visit(browser, 'check?view=own');
  await press(page, 'A month of weather');
  await press(page, 'starter.py');
  await editorOf(page).fill('# Start here.');
  await press(page, 'Hand out');
  const link = await page.getByLabel('The link to hand out').inputValue();
  await page.reload();
  await expectText(page, 'from the folder files: temperatures.txt');

  await page.goto(link);
  const file = await downloaded(page, 'Download temperatures.txt');
  expect(file).toEqual(readFileSync('examples/assignments/weather/files/temperatures.txt'));
  await editorOf(page).fill('print("First:", open("temperatures.txt").readline())');
  await press(page, 'Run');
  await expectText(page, 'First: 4.2');
  await editorOf(page).fill(readFileSync('examples/assignments/weather/solution.py', 'utf8'));
  await press(page, 'Check my code');
  await expectText(page, /(\d+(\.\d+)?) of \1 points/);
});
