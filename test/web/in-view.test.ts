// What a page says in answer shows where the user is looking.

import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { WRONG_BUT_LUCKY } from '../assignments/higher-lower/programs.ts';
import { folderWith } from '../support/cli.ts';
import { launchBrowser } from './browser.ts';
import { drop, enter, expectInView, expectText, follow, press, upload, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const BRAM = 'RC22-2225-6222-HZT9';
const scrolled = (page: Page) =>
  page.evaluate<number>(`(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return scrollY;
  })()`);
const toFoot = (page: Page) => page.evaluate('scrollTo(0, document.body.scrollHeight)');

describe.each([
  ['a small laptop', { width: 1366, height: 650 }],
  ['a phone', { width: 360, height: 600 }],
])('on %s', (_, viewport) => {
  const open = (route: string) => visit(browser, route, { viewport });

  it('a student sees a refusal, each time, and the output and the faults', async () => {
    const { page } = await open('check');
    for (let time = 0; time < 2; time++) {
      await page.locator('.cm-content').waitFor();
      await toFoot(page);
      await upload(page, 'cut.raadlab', '{"format":"raadlab-assignment",');
      await expectInView(page.getByRole('alert'));
    }
    await upload(page, 'empty.py', '');
    await expectInView(page.getByText('empty.py is empty'));

    await page.locator('.cm-content').fill('print(1 / 0)');
    await press(page, 'Run');
    await expectInView(page.locator('.console .problem'));
    await toFoot(page);
    await upload(page, 'mine.py', WRONG_BUT_LUCKY['secret from 0']);
    await expectInView(page.locator('.fault h3'));
    await expectInView(page.getByText('8 of 10 points'));
  });

  it('a pupil sees the first wrong step, the hint and the code', async () => {
    const { page } = await open('exam?view=pupil&seed=k77');
    await enter(page, 'Your first and last name', 'Bram');
    const first = page.getByRole('form', { name: 'Question 1' });
    await first.getByRole('textbox').first().fill('999');
    await first.getByRole('button', { name: 'Check' }).evaluate((it) => it.scrollIntoView());
    await press(page, 'Check');
    await expectInView(first.locator('.problem'));
    await first.getByRole('button', { name: 'Hint' }).evaluate((it) => it.scrollIntoView(false));
    await press(page, 'Hint');
    await expectInView(first.getByText('Hint:'));
    await press(page, 'Check everything and show my code');
    await expectInView(page.locator('.code'));
  });

  it('a trainer sees what became of each file, wherever it was dropped', async () => {
    const { page } = await open('houses?view=debrief');
    const folder = folderWith({
      'a.csv': `Name,Code\nBram,${BRAM}`,
      'b.csv': `Name,Code\nNoor,${BRAM}`,
      'bad.csv': 'a,"b\nc,d',
    });
    await page.locator('.drop').waitFor();
    for (const name of ['a.csv', 'b.csv', 'bad.csv']) {
      await drop(page.locator('h1'), join(folder, name));
      await expectInView(page.getByRole('region', { name }).locator('p'));
    }
  });

  it('a trainee sees the offer, and a player the verdict', async () => {
    const { page, go } = await open('houses');
    await follow(page, 'Start the training');
    await expectText(page, 'Offer 1 of 20');
    expect(await scrolled(page)).toBe(0);
    await page.getByRole('button', { name: 'Pass' }).evaluate((it) => it.scrollIntoView());
    await press(page, 'Pass');
    await expectInView(page.getByText('Offer 2 of 20'));

    await go('play?low=0&high=100&seed=50');
    await enter(page, 'Your guess', '500');
    await expectInView(page.getByRole('alert'));
    await enter(page, 'Your guess', '63');
    await expectInView(page.locator('.verdict'));
  });

  it('a comparison shows what was asked for, but moves no page that loads or is typed in', async () => {
    const { page, go } = await open('compare?seed=50');
    await expectText(page, '5.868');
    expect(await scrolled(page)).toBe(0);
    await page.getByLabel('Lowest number').fill('2');
    await expectText(page, 'on 2 to 100');
    await press(page, 'Nederlands');
    await press(page, 'English');
    expect(await scrolled(page)).toBe(0);

    await page.locator('summary').click();
    await page.locator('.cm-content').waitFor();
    await press(page, 'Let it play');
    await expectInView(page.getByRole('rowheader').nth(3));

    await go('compare?view=best&high=10');
    await page.getByRole('radio').last().check();
    await expectInView(page.locator('section [role=status] p'));
  });
});

it('says while dragging whether a page takes files, and never leaves for a stray drop', async () => {
  const { page, go } = await visit(browser, 'check');
  const drag = (type: string) =>
    page.evaluate<boolean>(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['x = 7'], 'mine.py'));
      const event = new DragEvent('${type}', { dataTransfer, bubbles: true, cancelable: true });
      !document.querySelector('h1').dispatchEvent(event);
    }`);
  await page.locator('.drop').waitFor();
  await drag('dragenter');
  await page.getByText('Drop it anywhere').waitFor();
  await drag('drop');
  await expectText(page, 'x = 7');
  expect(await page.locator('.drop-cue').count()).toBe(0);

  await go('play');
  await page.getByLabel('Your guess').waitFor();
  await drag('dragenter');
  await page.getByText('This page takes no files').waitFor();
  expect([await drag('dragover'), await drag('drop')]).toEqual([true, true]);
});
