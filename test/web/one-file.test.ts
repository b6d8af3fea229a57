// The app and what is handed out as one file, opened from a path with spaces.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { handoutIn, oneFile } from '../../src/formats/one-file.ts';
import { readSiteFile } from '../../src/node/site.ts';
import { program } from '../assignments/higher-lower/programs.ts';
import { raadlab } from '../support/cli.ts';
import { zip } from '../support/files.ts';
import { launchBrowser, launchFirefox } from './browser.ts';
import {
  downloaded,
  drop,
  enter,
  expectAccessible,
  expectText,
  follow,
  listening,
  press,
  upload,
  visit,
  watchedPage,
} from './site.ts';

const folder = mkdtempSync(join(tmpdir(), 'klas 4b één '));
const at = (name: string) => join(folder, name);
const urlOf = (name: string, route = '') => pathToFileURL(at(name)).href + route;

const TITLE = '</title></script><img src=x> "Coins" & $& co';
const RIGHT = `import random
def flip(): return random.choice(["heads", "tails"])
def heads(n): return sum(random.randrange(2) for _ in range(n))`;

let browser: Browser;
beforeAll(async () => {
  const coins = at('coins');
  await raadlab(['assignment', 'new', coins]);
  const definition = readFileSync(join(coins, 'assignment.yaml'), 'utf8');
  writeFileSync(
    join(coins, 'assignment.yaml'),
    definition.replace('Coins', () => `'${TITLE}'`),
  );
  writeFileSync(join(coins, 'statement.md'), 'Toss. </script><script>alert(1)</script> <!--');
  [browser] = await Promise.all([
    launchBrowser(),
    raadlab(['assignment', 'handout', coins, '--out', at('coins.html')]),
    raadlab(['site', '--out', at('raadlab.html')]),
  ]);
}, 600_000);
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function open(name: string, route?: string) {
  const page = await watchedPage(
    browser,
    (url) => /^(blob:|data:|file:.*\.html$)|\/probe$/.test(url),
    {
      offline: true,
    },
  );
  await page.goto(urlOf(name, route));
  return page;
}

async function handOut(page: Page, name: string) {
  writeFileSync(at(name), await downloaded(page, 'Download as a web page'));
  return statSync(at(name)).size;
}

/**
 * Has the page `check` code. Firefox lets no test into a worker, so Python's is then started once
 * more, with a tail that tries to reach a host of ours, a file of ours and the page's storage.
 */
async function expectShutIn(
  page: { evaluate: (code: string) => Promise<unknown> },
  check: () => Promise<void>,
) {
  await page.evaluate(`void (Worker = new Proxy(Worker, {
    construct: (Real, given) => ((window.started = given), new Real(...given)),
  }))`);
  await check();
  let calls = 0;
  const { origin } = await listening((_, response) => (calls++, response.end()));
  writeFileSync(at('probe'), 'private');
  const tail = `;Promise.allSettled([
    fetch('${origin}/probe', { mode: 'no-cors' }),
    import('${origin}/probe'),
    fetch('${urlOf('probe')}'),
  ]).then((all) => postMessage([...all.map((one) => one.status), typeof indexedDB].join()))`;
  const tried = await page.evaluate(`new Promise((resolve) => {
    const [address, options] = started;
    new Worker(address + "${encodeURIComponent(tail)}", options).onmessage = ({ data }) => resolve(data);
  })`);
  expect([tried, calls]).toEqual(['rejected,rejected,rejected,undefined', 0]);
}

it('lets a pupil start at once, and keeps their code apart for each file', async () => {
  const page = await open('coins.html');
  const editor = page.locator('.cm-content');
  await expectText(page, `${TITLE}\n\nToss. </script><script>alert(1)</script> <!--`);
  expect(await page.title()).toBe(TITLE);
  expect(await page.locator('a[href], main img').count()).toBe(0);
  await editor.fill(RIGHT);
  await page.reload();
  await page.context().setOffline(false);
  await expectShutIn(page, async () => {
    await press(page, 'Check my code');
    await expectText(page, '4 of 4 points');
  });
  await expectAccessible(page);

  const first = await handoutIn('', readFileSync(at('coins.html'), 'utf8'));
  const handout = first.replaceAll('Toss.', 'Toss well.');
  writeFileSync(
    at('other.html'),
    await oneFile(readSiteFile, { kind: 'assignment', title: TITLE, handout }),
  );
  await page.goto(urlOf('other.html'));
  await expectText(page, /code in another file[^]*Toss well[^]*def flip/);
  expect(await editor.innerText()).not.toContain('randrange');
  await press(page, 'Use that code here too');
  await expectText(page, 'randrange');
  await editor.fill('# something else');
  await page.goto(urlOf('coins.html'));
  await expectText(page, 'randrange');
});

it('does a teacher’s work from the whole app, and hands out files in place of links', async () => {
  const page = await open('raadlab.html');
  const go = (route: string) => page.goto(urlOf('raadlab.html', `#/${route}`));
  await expectText(page, 'This file needs no internet');
  await expect
    .poll(() => page.evaluate('[...document.images].every((one) => one.naturalWidth)'))
    .toBe(true);
  await go('compare?view=best&thinker=adversary&high=6');
  await expectText(page, '12/5');

  await go('check?view=class');
  await expectText(page, 'Drop the ZIP');
  await upload(page, 'class.zip', zip({ 'Ada.py': program('plain') }));
  await expectText(page, /Ada\s+10/);
  await go('exam?view=print');
  const [sheets] = await Promise.all([
    page.context().waitForEvent('page'),
    press(page, 'Open the worksheets'),
  ]);
  await sheets.locator('article').first().waitFor();
  await sheets.close();

  await go('check?view=own');
  await press(page, 'Hand out');
  await expectText(page, 'a link would be of no use');
  expect(await page.locator('input[readonly], .qr').count()).toBe(0);
  expect(await handOut(page, 'from the page.html')).toBeLessThan(15e6);
  await go('check');
  await drop(page.locator('.cm-content'), at('from the page.html'));
  await expectText(page, /Coins[^]*def flip/);

  await go('check?view=class');
  await page.reload();
  await expectText(page, /Ada\s+10/);
  await page.goto(urlOf('from the page.html'));
  await expectText(page, /Coins[^]*def flip/);
});

it('hands out a homework and a training from the site', async () => {
  const { page: site, go } = await visit(browser, 'exam?view=homework&seed=k77');
  expect(await handOut(site, 'homework.html')).toBeLessThan(1e6);
  await go('houses?seed=50&bonus=no');
  await expectText(site, 'Link for trainees');
  expect(await handOut(site, 'training.html')).toBeLessThan(1e6);

  // An address that is left from another file leads neither to other work nor to the keys.
  const page = await open('homework.html', '#/exam?view=print&seed=B4821&n=100');
  await enter(page, 'Your first and last name', 'Zoë de Wit');
  const answer = page.getByRole('form', { name: 'Question 1' }).getByLabel('Your answer');
  await answer.fill('21');
  await page.reload();
  expect(await answer.inputValue()).toBe('21');
  await press(page, 'Check everything and show my code');
  await expectText(page, /Homework JB for Zoë de Wit[^]*Give your teacher this code/);
  expect(await page.locator('a[href]').count()).toBe(0);

  await page.goto(urlOf('training.html'));
  for (let house = 0; house < 3; house++) await press(page, 'Buy');
  await page.reload();
  await expectText(page, 'RC22-2225-6222-HZT9');
  await page.goto(urlOf('training.html'));
  await expectText(page, 'Offer 1 of 20');
  await follow(page, 'See the review');
  await expectText(page, 'RC22-2225-6222-HZT9');
  await page.goto(urlOf('training.html'));
  await enter(page, 'Training code or link', 'RC22-2225-6222-7KED');
  await expectText(page, 'Offer 3 of 20');
});

it('says what to do where it was cut short', async () => {
  writeFileSync(at('short.html'), readFileSync(at('coins.html')).subarray(0, 100_000));
  expect(await (await open('short.html')).innerText('body')).toContain(
    'download this file (again)',
  );
});

it('works in Firefox too', { timeout: 600_000 }, async () => {
  const firefox = await launchFirefox(folder);
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(60_000);
  const errors: unknown[] = [];
  // Firefox also reports what the policy refuses: our probes, and zod's test for `eval`.
  page.on(
    'pageerror',
    (error) => /probe|JavaScript eval/.test(String(error)) || errors.push(error),
  );
  const shows = (text: string) =>
    expect
      .poll(() => page.evaluate('document.body.innerText'), { timeout: 60_000 })
      .toContain(text);
  const click = (text: string) => page.locator(`button::-p-text(${text})`).click();

  await page.goto(urlOf('coins.html'));
  await shows('Toss. </script>');
  writeFileSync(at('mine.py'), RIGHT);
  await (await page.$('input[type=file]'))!.uploadFile(at('mine.py'));
  await shows('randrange');
  await page.reload();
  await expectShutIn(page, async () => {
    await click('Check my code');
    await shows('4 of 4 points');
  });

  await page.goto(urlOf('raadlab.html', '#/compare?view=best&thinker=adversary&high=6'));
  await shows('12/5');
  await page.evaluate("location.hash = '#/check?view=class'");
  await shows('Drop the ZIP');
  writeFileSync(at('class.zip'), zip({ 'Ada.py': program('plain') }));
  await (await page.$('input[type=file]'))!.uploadFile(at('class.zip'));
  await shows('Ada\t10');
  await page.reload();
  await shows('Ada\t10');

  await page.evaluate("location.hash = '#/exam?view=homework&seed=k77'");
  await click('Download as a web page');
  await vi.waitUntil(
    () =>
      readdirSync(folder).includes('homework-jb.html') && statSync(at('homework-jb.html')).size > 0,
    20_000,
  );
  await page.goto(urlOf('homework-jb.html'));
  await page.locator('main input').fill('Zoë');
  await page.keyboard.press('Enter');
  await shows('Homework JB for Zoë');
  await page.reload();
  await shows('Homework JB for Zoë');
  expect(errors).toEqual([]);
});
