// The pages keep what you did.

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser } from './browser.ts';
import { enter, expectText, follow, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const open = (route: string, options?: BrowserContextOptions) => visit(browser, route, options);

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

const textOf = (page: Page) => page.locator('main').innerText();
const GAME = 'play?low=0&high=100&seed=50';
const TRAINING = 'houses?code=RC22-2225-6222-39C6';

describe('going to another page and back', () => {
  it('keeps the game, the answers, and the settings of each view', async () => {
    const { page } = await open(GAME);
    await enter(page, 'Your guess', '50');
    await follow(page, 'Exam');
    await press(page, 'The exam’s own numbers');
    await enter(page, 'Your answer', '22');
    await follow(page, 'Print');
    await page.getByLabel('Versions').fill('7');
    await follow(page, 'Play');
    await expectText(page, /50: Higher[^]*50 numbers still possible/);

    await follow(page, 'Raadlab');
    await follow(page, 'Print versions');
    expect(await page.getByLabel('Versions').inputValue()).toBe('7');
    await follow(page, 'Practise');
    await expectText(page, 'Correct!');
    expect(await page.getByLabel('Your answer').first().inputValue()).toBe('22');
  });

  it('keeps a training, also where the browser refuses storage', async () => {
    const { page } = await open(TRAINING);
    await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new Error('refused'); } });`);
    await page.reload();
    await press(page, 'Buy');
    await follow(page, 'Debrief');
    await follow(page, 'Play');
    await follow(page, 'Houses');
    await follow(page, 'Training');
    await expectText(page, 'Offer 2 of 20');
  });
});

describe('two tabs', () => {
  it('add to one game, and to one text', async () => {
    const { page, go } = await open(GAME);
    const tab = await secondTab(page);
    await enter(page, 'Your guess', '50');
    await expectText(tab, '50: Higher');
    await enter(tab, 'Your guess', '70');
    await expectText(page, '70: Lower');
    await enter(page, 'Your guess', '60');
    await expectText(tab, /50: Higher\s+70: Lower\s+60: Higher/);

    await go('check');
    await tab.goto(page.url());
    await page.locator('.cm-content').fill('x = 1');
    await expectText(tab, 'x = 1');
    await tab.locator('.cm-content').fill('x = 12');
    await expectText(page, 'x = 12');
  });

  it('each keep their own settings, and their own go at a training', async () => {
    const { page, go } = await open(TRAINING);
    const tab = await secondTab(page);
    await press(page, 'Buy');
    await press(page, 'Buy');
    await follow(page, 'Play');
    await press(tab, 'Pass');
    await follow(page, 'Houses');
    await expectText(page, 'Offer 3 of 20');
    await go(TRAINING);
    await expectText(page, /Go on from there: offer 2\s+Go on from there: offer 3/);
  });
});

it('keeps the language when going back, and still takes it from a link', async () => {
  const { page, go } = await open('?lang=en');
  await follow(page, 'Exam');
  await follow(page, 'Exam');
  await follow(page, 'Play');
  await press(page, 'Nederlands');
  await page.reload();
  await page.goBack();
  await expectText(page, 'De examenopgave');
  await page.goBack();
  await expectText(page, 'Slimmer raden');
  await go('houses?lang=en');
  await expectText(page, 'Buying houses');
  await follow(page, 'Play');
  await expectText(page, 'Guess the number');
});

describe('a press too many', () => {
  it('leaves the result after a second Enter', async () => {
    const { page } = await open(GAME);
    await enter(page, 'Your guess', '63');
    await expectText(page, 'Found 63');
    await expect.poll(() => page.locator(':focus').getAttribute('role')).toBe('status');
    await page.keyboard.press('Enter');
    expect(await textOf(page)).toContain('Found 63');
  });

  it('buys one house with a double click, or with Enter held down', async () => {
    const { page } = await open(TRAINING);
    await page.getByRole('button', { name: 'Buy' }).dblclick();
    expect(await textOf(page)).toContain('Offer 2 of 20');
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    expect(await textOf(page)).toContain('Offer 3 of 20');
  });
});

it("shows a duo's secret in no other mode or field, nor in the address", async () => {
  const { page } = await open('play?mode=duo&seed=1');
  await page.getByLabel('The secret').fill('4321');
  await page.getByLabel('I guess').check();
  expect(await page.getByLabel('Your guess').inputValue()).toBe('');

  await page.getByLabel('Two players').check();
  await page.getByLabel('The secret').fill('1234');
  await enter(await secondTab(page), 'The secret', '4321');
  expect(await page.getByLabel('Your guess').inputValue()).toBe('');
  for (const mode of ['Evasive computer', 'The computer guesses', 'I guess', 'Two players']) {
    await page.getByLabel(mode).check();
    expect(page.url() + (await page.content())).not.toMatch(/\b4,?321\b/);
  }
});

it('lets a second trainee or pupil start afresh', async () => {
  const { page, go } = await open(TRAINING);
  for (let house = 0; house < 3; house++) await press(page, 'Buy');
  await follow(page, 'Start afresh');
  await expectText(page, 'Offer 1 of 20');
  expect(await textOf(page)).not.toContain('has begun');
  await press(page, 'Pass');
  await go(TRAINING);
  await press(page, 'Start afresh');
  expect(await textOf(page)).not.toContain('has begun');
  await follow(page, 'Set up a training or enter another code');
  await expectText(page, 'RC22-2225-6222-39C6');

  await go('exam?seed=1');
  await enter(page, 'Your answer', '0');
  await press(page, 'Hint');
  await press(page, 'Clear the answers');
  expect(await page.getByLabel('Your answer').first().inputValue()).toBe('');
  expect(await textOf(page)).not.toMatch(/Not yet|Worked steps/);

  await go(GAME);
  await enter(page, 'Your guess', '63');
  await press(page, 'Start afresh with this number');
  await expectText(page, '101 numbers still possible');
});

it('takes back an answer, also one that ended the game', async () => {
  const { page } = await open('play?mode=think&high=3&seed=1');
  await press(page, 'Higher');
  await press(page, 'Lower');
  await expectText(page, 'That cannot be');
  await press(page, 'Undo my answer');
  await expectText(page, 'Turn 2: is it 3?');
  await press(page, 'Undo my answer');
  await expectText(page, 'Turn 1: is it 2?');
});

it('works offline with ?authuser=0 in the address', async () => {
  const { page, host } = await visit(browser, '', { serviceWorkers: 'allow' });
  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  host.close();
  await page.context().setOffline(true);
  await page.goto(`${host.origin}/web/?authuser=0#/${GAME}`);
  await expectText(page, '101 numbers still possible');
});

describe('on a phone', () => {
  const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, locale: 'nl' };
  const hiddenPixels = (page: Page) =>
    page.evaluate(`Math.max(...[...document.querySelectorAll('html, .scroll')]
      .map((frame) => frame.scrollWidth - frame.clientWidth))`);

  it('the tree is readable, and unfolds', async () => {
    const { page } = await open('play?mode=think&seed=1', PHONE);
    await press(page, 'Hoger');
    await press(page, 'Goed geraden');
    const branch = page.getByRole('button', { name: /^1–4\.?999$/ });
    expect((await branch.locator('text').boundingBox())!.height).toBeGreaterThanOrEqual(14);
    await branch.tap();
    await page.getByRole('button', { name: /^1–2\.?499$/ }).press('Enter');
    await expectText(page, /1–1\.?249/);
    expect(await hiddenPixels(page)).toBe(0);
  });

  it('a table shows every column', async () => {
    const { page, go } = await open('houses?code=RC22-2225-6222-HZT9', PHONE);
    await expectText(page, 'gekocht');
    expect(await hiddenPixels(page)).toBe(0);
    await go('compare?seed=50');
    await expectText(page, '5,868');
    expect(await hiddenPixels(page)).toBe(0);
  });
});

it('draws no bar of negative width when a chart loses its room', async () => {
  const { page } = await open('compare?seed=50');
  await page.locator('.chart rect').first().waitFor();
  const barsAt = (width: number) =>
    page.evaluate<number[]>(`(async () => {
      const chart = document.querySelector('.chart');
      chart.style.width = '${width}px';
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return [...chart.querySelectorAll('rect')].map((bar) => Number(bar.getAttribute('width')));
    })()`);
  for (const width of [0, 40, 130]) expect(Math.min(...(await barsAt(width)))).toBeGreaterThan(0);
});
