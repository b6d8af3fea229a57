import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { program } from '../assignments/higher-lower/programs.ts';
import { xlsx } from '../support/files.ts';
import { launchBrowser } from './browser.ts';
import {
  downloaded,
  enter,
  expectAccessible,
  expectText,
  follow,
  listening,
  press,
  upload,
  visit,
} from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

it('opens with little script, in the language of the browser', async () => {
  const { page, served } = await visit(browser, 'nowhere', {
    locale: 'nl-BE',
  });
  await expectText(page, /Deze link leidt nergens heen[^]*Ik ben trainer/);
  const scripts = served
    .filter((url) => url.endsWith('.js'))
    .map((url) => gzipSync(readFileSync(`dist${url}`)).length);
  expect(scripts.reduce((a, b) => a + b)).toBeLessThan(60_000);
  await press(page, 'English');
  await expectText(page, 'I am a trainer');
  await expectAccessible(page);
});

describe('play', () => {
  it('goes through a game, with a reload halfway', async () => {
    const { page } = await visit(browser, 'play?low=0&high=100&seed=50');
    await enter(page, 'Your guess', '2,5');
    await expectText(page, 'not a whole number');
    await enter(page, 'Your guess', '50');
    await page.reload();
    await expectText(page, /50: Higher[^]*50 numbers still possible/);
    await enter(page, 'Your guess', '40');
    await expectText(page, 'had already ruled out 40');
    await enter(page, 'Your guess', '63');
    await expectText(page, /Found 63 in 3 turns[^]*Halving takes 6 turns/);
    expect(await page.locator('.tree .strong > text').allTextContents()).toEqual([
      '50',
      '75',
      '62',
      '68',
      '65',
      '63',
    ]);
    await expectAccessible(page);
  });

  it('has the other three modes', async () => {
    const { page, go } = await visit(browser, 'play?mode=think&high=3&seed=1');
    await press(page, 'Higher');
    await press(page, 'Lower');
    await expectText(page, 'you said higher than 2 and lower than 3');

    await page.getByLabel('Two players').check();
    await enter(page, 'The secret', '3');
    await enter(page, 'Your guess', '3');
    await expectText(page, 'Found 3 in 1 turn');

    await go('play?mode=evasive&high=3&max-turns=1&seed=1');
    await enter(page, 'Your guess', '1');
    await expectText(page, 'could still be any number from 2 to 3');
  });
});

describe('compare', () => {
  it("shows Python's figures, a bad field in place, and stops long work", async () => {
    const { page, served } = await visit(browser, 'compare?seed=50');
    await expectText(page, /101\.088[^]*7\.5\s[^]*5\.868/);
    await expect.poll(() => page.locator('.chart svg').count()).toBe(3);
    await expectAccessible(page);
    expect(String(await downloaded(page, 'Download the table'))).toContain('blind,1000,101088');

    await page.getByLabel('Lowest number').fill('200');
    await expectText(page, 'above the high bound');
    await page.getByLabel('Lowest number').fill('0');
    await page.getByLabel('Games', { exact: true }).fill('1e9');
    await press(page, 'Stop');
    await expectText(page, 'Stopped.');
    expect(page.url()).toContain('games=1e9');
    expect(served.filter((url) => url.includes('pyodide'))).toEqual([]);
  });

  it('lets a Python player join, and survives one that never answers', async () => {
    const { page } = await visit(browser, 'compare?seed=50');
    await page.getByText('Add your own player').click();
    await page
      .locator('.cm-content')
      .fill(program('plain', 'self.van, self.tot = a, b', 'while True: pass'));
    await page.reload();
    await press(page, 'Let it play');
    await expectText(
      page,
      /Player SpelerDom, game 1, turn 1: no guess came[^]*SpelerRandom\s+7\.5\s/,
    );
    await expectAccessible(page);
  });

  it('finds the best strategies', async () => {
    const { page } = await visit(browser, 'compare?view=best&high=6');
    await page
      .getByLabel('The numbers that were picked')
      .fill('1\t34\n2\t8\n3\t50\n4\t40\n5\t30\n6\t3');
    await expectText(page, '108/55');
    await page.getByLabel('To slow me down').check();
    await expectText(page, '12/5');
    await expectAccessible(page);
    await page.getByLabel('Likes easy numbers').check();
    await expectText(page, 'must hold all the easy numbers');
    await page.getByLabel('Highest number').fill('9999');
    await expectText(page, '165353/19998');
  });
});

it('takes a training from the trainer, through a reload, to the debrief', async () => {
  const { page, go } = await visit(browser, 'houses?seed=50');
  await page.getByLabel('No bonus').check();
  await expectAccessible(page);
  const link = await page.getByLabel('Link for trainees').inputValue();
  await page.goto(link);
  await press(page, 'Buy');
  await page.reload();
  await expectText(page, 'Offer 2 of 20. Your budget: 3260 euros.');
  await expectAccessible(page);
  await page.goto(link);
  await page.getByRole('link', { name: 'Go on from there' }).click();
  await expectText(page, 'Offer 2 of 20');
  await press(page, 'Buy');
  await press(page, 'Buy');
  await expectText(page, /RC22-2225-6222-HZT9[^]*3\.68[^]*-0\.04[^]*-0\.64/);
  await expectAccessible(page);

  await go('houses?code=RC22-2225-6222-HZT8');
  await expectText(page, 'has a typing error');
  await go('houses?view=debrief');
  await page.getByLabel('Paste the codes').fill('<b>Ada</b>, RC22-2225-6222-HZT9\nBo, RC22');
  await expectText(page, /Row 2, Bo: [^]*1\s+<b>Ada<\/b>\s+0\.64/);
  await upload(
    page,
    'codes.xlsx',
    xlsx([
      ['Name', 'Code'],
      ['Zoë', 'RC22-2225-6222-HZT9'],
    ]),
  );
  await expectText(page, /1\s+Zoë\s+0\.64/);
  await expectAccessible(page);
});

it("keeps Python's worker from the page's storage and from another host", async () => {
  let calls = 0;
  const other = await listening((_, response) => (calls++, response.end()));
  const { page } = await visit(browser, 'check');
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    upload(page, 'mine.py', program('plain')),
  ]);
  await expectText(page, '10 of 10 points');
  expect(
    await worker.evaluate(
      `fetch('${other.origin}', { mode: 'no-cors' }).then(() => 'sent', () => 'refused')`,
    ),
  ).toBe('refused');
  expect(await worker.evaluate('[typeof caches, typeof indexedDB, typeof document].join()')).toBe(
    'undefined,undefined,undefined',
  );
  expect(calls).toBe(0);
});

it('works offline after one visit, and Python after its first use', async () => {
  const { page, go, host } = await visit(browser, 'check', { serviceWorkers: 'allow' });
  await upload(page, 'mine.py', program('plain'));
  await expectText(page, '10 of 10 points');
  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  const kept =
    "caches.open('raadlab-pyodide').then((cache) => cache.keys()).then((keys) => keys.length)";
  await expect.poll(() => page.evaluate(kept), { timeout: 30_000 }).toBe(5);

  host.close();
  await page.context().setOffline(true);
  await page.reload();
  await press(page, 'Check my code');
  await expectText(page, '10 of 10 points');
  await go('compare?view=best&thinker=adversary');
  await expectText(page, '296/51');
});

// Users' browsers hold values like these. Every later release must open them: add rows, never change one.
it.each([
  ['play.solo,0,100,,50', '50,70', 'play?low=0&high=100&seed=50', '70: Lower'],
  ['play.duo,1,9999,5,7', '12,11', 'play?mode=duo&max-turns=5&seed=7', '11: Higher'],
  [
    'training.RC22-2225-6222-39C6',
    'RC22-2225-6222-7KED',
    'houses?code=RC22-2225-6222-39C6',
    'begun this training',
  ],
  [
    'trainings.RC22-2225-6222-39C6',
    'RC22-2225-6222-7KED,RC22-2225-6222-HZT9',
    'houses?code=RC22-2225-6222-39C6',
    /offer 3\s+See the review/,
  ],
  ['debrief', 'Ada;RC22-2225-6222-HZT9', 'houses?view=debrief', /1\s+Ada/],
  ['solution', 'x = "kept"', 'check', 'x = "kept"'],
  ['player', 'y = "kept"', 'compare', 'y = "kept"'],
  ['language', 'nl', '', 'Slimmer raden'],
])('opens the stored %s, of format 1', async (key, value, route, shown) => {
  const { page } = await visit(browser, route);
  await page.evaluate(`localStorage.setItem('raadlab.1.${key}', '${value}')`);
  await page.reload();
  await expectText(page, shown);
});

it('opens what a tab stored, of format 1', async () => {
  const { page } = await visit(browser, '');
  await page.evaluate(`
    sessionStorage.setItem('raadlab.1.visited', '#/exam?seed=1 #/play?high=37&seed=1');
    sessionStorage.setItem('raadlab.1.language', 'nl');
  `);
  await page.reload();
  await follow(page, 'Spelen');
  await expectText(page, 'van 1 tot en met 37');
});
