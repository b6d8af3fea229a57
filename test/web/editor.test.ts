import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './browser.ts';
import { visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

/** Each is typed without its indentation, except that `<` stands for Backspace. */
const PROGRAMS = [
  'def f():\n    if a:\n        x\n    elif b:\n        y\n    elif(c):\n        z\n    else :',
  'if a:\n    if b:\n        x\n    else:\n        y\nelse:\n    z',
  'if a:\n    for b in c:\n        x\nelse:',
  'for a in b:\n    x\nelse:',
  'try:\n    if a:\n        x\nexcept E:\n    y\nexcept:\n    z\nelse:\n    u\nfinally:\n    v',
  'if a:\n    elsewhere = 1\n    exceptions = 2',
  // A level that the student chose stays.
  'if a:\n    if b:\n        x\n<<else:',
  'if a:\n    for b in c:\n        x\n    <else:',
];

it('moves else, elif, except and finally to the block that they go on from', async () => {
  const { page } = await visit(browser, 'check');
  await page.locator('.cm-content').click();
  for (const program of PROGRAMS) {
    await page.keyboard.press('ControlOrMeta+A');
    for (const key of program.replace(/^ +/gm, ''))
      await (key === '<' ? page.keyboard.press('Backspace') : page.keyboard.type(key));
    await expect
      .poll(() => page.locator('.cm-line').allTextContents())
      .toEqual(program.replaceAll('<', '').split('\n'));
  }
});
