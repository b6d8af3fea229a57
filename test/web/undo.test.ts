// What someone typed or played stays until they remove it, and that can be undone or is asked about.

import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packed } from '../../src/assignments/own/link.ts';
import { Random } from '../../src/random/random.ts';
import { placeOf } from '../../src/web/check/student/kinship.ts';
import { launchBrowser } from './browser.ts';
import {
  enter,
  expectAccessible,
  expectInView,
  expectText,
  follow,
  press,
  upload,
  visit,
} from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const RELEASED = readFileSync('test/assignments/own/handout-1.raadlab', 'utf8');

/** A handout called "Exercise 1", which asks for a function with these results for 1, 2, 3 and on. */
function handout(statement: string, name: string, results: number[], points = 4) {
  const released = JSON.parse(RELEASED);
  const task = { title: 'Exercise 1', statement, starter: '# start', fileName: 'work.py' };
  const cases = results.map((result, at) => ({
    ...released.parts[0].cases[0],
    code: `${name}(${at + 1})`,
    needs: [name],
    outcomes: { law: [[result, '1']] },
  }));
  return JSON.stringify({
    ...released,
    title: task.title,
    task: { en: task, nl: task },
    names: [name],
    parts: [{ name, points, cases }],
  });
}
const DOUBLE = handout('Double it.', 'f', [2, 4, 6]);
const CORRECTED = handout('Double it.', 'f', [2, 4, 6, 8], 8);
const SQUARE = handout('Square it.', 'f', [1, 4, 9]);

const editorOf = (page: Page) => page.locator('.cm-content');
const expectCode = (page: Page, code: string) =>
  expect.poll(() => editorOf(page).innerText(), { timeout: 20_000 }).toBe(code);

describe('handouts with one title', () => {
  it.each([
    ['more cases and points', CORRECTED, 'Exercise 1'],
    ['a clearer statement', handout('Return twice the number.', 'f', [2, 4, 6]), 'Exercise 1'],
    ['a mended model', handout('Double it.', 'f', [3, 5, 7]), 'Exercise 1'],
    ['another task for the same function', SQUARE, 'Exercise 1 (2)'],
    ['another function under the same words', handout('Double it.', 'g', [2]), 'Exercise 1 (2)'],
  ])('%s', (_, content, name) => {
    expect(placeOf('Exercise 1', content, new Map([['Exercise 1', DOUBLE]])).name).toBe(name);
  });

  it('keep the code for a correction, but not the marks, and give another its own', async () => {
    const { page, go } = await visit(browser, `check?handout=${packed(DOUBLE)}`);
    const code = 'def f(n): return min(2 * n, 6)';
    await editorOf(page).fill(code);
    await press(page, 'Check my code');
    await expectText(page, '4 of 4 points');
    await upload(page, 'new.raadlab', CORRECTED);
    await expectText(page, 'Your code is kept');
    await expectCode(page, code);
    expect(await page.locator('main').innerText()).not.toContain('points');

    await go(`check?handout=${packed(SQUARE)}`);
    await expectText(page, 'is kept under "Exercise 1"');
    await expectCode(page, '# start');
    await press(page, 'Use that code here too');
    await expectCode(page, code);
    await editorOf(page).fill('squared');
    await page.getByLabel('Assignment').selectOption('Exercise 1');
    await expectCode(page, code);
    await page.locator('.shelf summary').click();
    await expectAccessible(page);
    await go('check?assignment=Exercise 1 (2)');
    await expectCode(page, 'squared');
  });
});

it("loses no code in a random series of a student's actions", async () => {
  const { page, go } = await visit(browser, `check?handout=${packed(DOUBLE)}`);
  const random = new Random(5);
  const fresh = () => ({ code: '# start', replaced: new Set<string>() });
  const [double, square] = [fresh(), fresh()];
  let desk = double;
  const replace = (code: string) => {
    if (desk.code !== '# start') desk.replaced.add(desk.code);
    desk.replaced.delete(code);
    desk.code = code;
  };
  const open = (content: string, next: typeof desk, statement: string) => async () => {
    await go(`check?handout=${packed(content)}`);
    await page.reload();
    await expectText(page, statement);
    desk = next;
  };
  const actions: ((step: number) => Promise<unknown>)[] = [
    (step) => editorOf(page).fill((desk.code = `typed = ${step}`)),
    async (step) => {
      await upload(page, 'mine.py', `dropped = ${step}`);
      replace(`dropped = ${step}`);
    },
    async () => {
      if (desk.code !== '# start') await press(page, 'Start over');
      replace('# start');
    },
    async () => {
      const [oldest] = desk.replaced;
      if (oldest === undefined) return;
      await page.locator('.shelf').evaluate((shelf) => shelf.setAttribute('open', ''));
      const listed = page.locator('.shelf .tight', {
        has: page.getByText(oldest, { exact: true }),
      });
      await listed.getByRole('button').press('Enter');
      replace(oldest);
    },
    open(DOUBLE, double, 'Double it.'),
    open(CORRECTED, double, 'Double it.'),
    open(SQUARE, square, 'Square it.'),
  ];
  for (let step = 0; step < 30; step++) {
    await expectCode(page, desk.code);
    await actions[random.randint(0, actions.length - 1)]!(step);
    await expectCode(page, desk.code);
    const listed = await page.locator('.shelf pre').allTextContents();
    expect(listed).toEqual(expect.arrayContaining([...desk.replaced]));
  }
  expect(double.replaced.size + square.replaced.size).toBeGreaterThan(1);
});

it('opens what the release stored', async () => {
  const { page, go } = await visit(browser, '');
  const { title } = JSON.parse(RELEASED);
  const stored = {
    solution: 'x = 1',
    [`solution.${title}`]: 'x = 2',
    'trainings.RC22-2225-6222-39C6': 'RC22-2225-6222-HZT9',
  };
  await page.evaluate(`new Promise((done) => {
    for (const [key, text] of Object.entries(${JSON.stringify(stored)}))
      localStorage.setItem('raadlab.1.' + key, text);
    const opening = indexedDB.open('raadlab.1.handouts');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('handouts').put(...${JSON.stringify([RELEASED, title])});
    opening.onsuccess = () => done(opening.result.close());
  })`);
  for (const [route, code] of [
    [`check?assignment=${title}`, 'x = 2'],
    ['check', 'x = 1'],
    [
      `check?handout=${readFileSync('test/assignments/own/handout-1.link', 'utf8').trim()}`,
      'x = 2',
    ],
  ] as const) {
    await go(route);
    await expectCode(page, code);
    await editorOf(page).press('ControlOrMeta+z');
    await expectCode(page, code);
  }
  await go('houses?code=RC22-2225-6222-39C6');
  await expectText(page, 'See the review');
});

it("keeps the previous trainee's code, until someone confirms that it may go", async () => {
  const { page } = await visit(browser, 'houses?code=RC22-2225-6222-HZT9');
  await follow(page, 'Start afresh');
  await expectInView(page.getByText('has been set aside'));
  await press(page, 'Pass');
  await page.reload();
  await page.getByText('Earlier work (1)').click();
  await page.getByRole('button', { name: 'Put back' }).click();
  await expectText(page, /RC22-2225-6222-HZT9[^]*All offers/);
  await press(page, 'Put it back');
  await expectText(page, 'Offer 2 of 20');

  await page.locator('.shelf').evaluate((shelf) => shelf.setAttribute('open', ''));
  page.once('dialog', (dialog) => void dialog.dismiss());
  await press(page, 'Delete this earlier work');
  await expectText(page, 'RC22-2225-6222-HZT9 (finished)');
  page.once('dialog', (dialog) => void dialog.accept());
  await press(page, 'Delete this earlier work');
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('HZT9');
});

it('puts back answers, a name, a game and a table', async () => {
  const { page, go } = await visit(browser, 'exam?seed=1');
  await enter(page, 'Your answer', '41', 2);
  for (const button of ['Clear the answers', 'The exam’s own numbers']) {
    await press(page, button);
    expect(await page.getByLabel('Your answer').nth(2).inputValue()).toBe('');
    await press(page, 'Put it back');
    expect(await page.getByLabel('Your answer').nth(2).inputValue()).toBe('41');
  }

  await go('exam?view=pupil&seed=k77');
  await enter(page, 'Your first and last name', 'Zoë de Wit');
  await press(page, 'That is not me');
  await press(page, 'Put it back');
  await expectText(page, 'for Zoë de Wit');

  await go('play?low=0&high=100&seed=50');
  await enter(page, 'Your guess', '50');
  for (const button of ['Start afresh with this number', 'New game']) {
    await press(page, button);
    await expectText(page, '101 numbers still possible');
    await press(page, 'Put it back');
    await expectText(page, '50: Higher');
  }

  await go('houses?view=debrief');
  for (const name of ['Bram', 'Noor']) {
    await upload(page, 'export.csv', `Name,Code\n${name},RC22-2225-6222-HZT9`);
    await page.getByRole('rowheader', { name }).waitFor();
  }
  await press(page, 'Put it back');
  await page.getByRole('rowheader', { name: 'Bram' }).waitFor();
});

it('says when the storage is full, asks before closing, and saves once there is room', async () => {
  const { page } = await visit(browser, 'check');
  await page.evaluate(`for (let size = 2 ** 23, at = 0; size >= 1; size /= 2)
    try { for (;;) localStorage.setItem(at++, 'x'.repeat(size)); } catch {}`);
  await editorOf(page).fill('x = 1');
  await expectInView(page.getByText('not saving your work'));
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog'),
    page.evaluate('void setTimeout(() => location.reload())'),
  ]);
  await dialog.dismiss();

  await page.evaluate('localStorage.clear()');
  await press(page, 'Dark');
  await page.locator('.unsaved').waitFor({ state: 'detached' });
  await page.reload();
  await expectCode(page, 'x = 1');
});
