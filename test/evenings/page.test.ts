import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, it } from 'vitest';
import { classReport } from '../../src/grading/reports/json.ts';
import { openResults } from '../../src/grading/saved-results.ts';
import { zip } from '../support/files.ts';
import { launchBrowser } from '../web/browser.ts';
import { downloaded, expectText, follow, press, upload, visit } from '../web/site.ts';
import { POINTS, TEXTS, zipOf } from './higher-lower.ts';
import { holdsThroughEvenings, WORKSHEET, type Driver, type Name } from './model.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

async function inBrowser(): Promise<Driver> {
  const { page } = await visit(browser, 'check?view=class');
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const settled = () => page.locator('main:has(.class-table):not(:has(progress))').waitFor();
  const withStudent = async (name: Name, act: () => Promise<void>) => {
    await follow(page, name);
    await act();
    await follow(page, 'Back to the class');
    await settled();
  };
  const readAs = async (layout: string) => {
    if (!(await field('Layout').isVisible())) await page.getByText('How the class is read').click();
    await field('Layout').selectOption(layout);
    await press(page, 'Read the latest export again');
    await settled();
  };
  let isFirst = true;
  await upload(page, 'worksheet.csv', WORKSHEET);
  await expectText(page, 'worksheet.csv is ready');

  return {
    points: POINTS,
    async takeIn(works, knowsAnyone) {
      await upload(page, '4A.zip', zipOf(works));
      if (!isFirst && !knowsAnyone) await press(page, 'Late work for 4A');
      isFirst = false;
      await settled();
      if (await page.getByText('most of this class has other work').isVisible())
        await press(page, 'Late work for 4A');
      await settled();
    },
    mark: (name, score) => withStudent(name, () => field('Own mark').fill(String(score ?? ''))),
    comment: (name, text) => withStudent(name, () => field('Comment for the student').fill(text)),
    weigh: (points) => field('HogerLager').fill(String(points)),
    raisePart: (name) =>
      withStudent(name, async () => {
        await page.getByText('Own points for a part').click();
        await page.getByLabel(/^HogerLager \(of/).fill('1');
      }),
    mend: (name) =>
      withStudent(name, async () => {
        await press(page, 'Mend a copy');
        await page.locator('.cm-content').fill(`${TEXTS.right}# mended\n`);
        await page.getByRole('heading', { name }).click();
        for (const key of ['ArrowRight', 'Escape']) await page.keyboard.press(key);
        await follow(page, 'Back to the class');
        await follow(page, name);
        await press(page, 'Check the copy');
      }),
    detours: {
      reload: async () => void (await page.reload()),
      mistypedMark: (name) =>
        withStudent(name, async () => {
          await field('Own mark').selectText();
          await page.keyboard.type('88');
        }),
      async noGradebook() {
        await upload(page, 'notes.csv', 'a,b\n1,2');
        await expectText(page, /notes\.csv is neither[^]*Gradebook: worksheet\.csv/);
      },
      async otherLayout() {
        await readAs('folders');
        await readAs('');
      },
      async otherClass() {
        await upload(page, '4B.zip', zip({ 'Dex Eck.py': '', 'Eva Fit.py': '' }));
        await press(page, 'Another class or assignment');
        await expectText(page, /Dex Eck/);
        await field('Class').selectOption('4A');
      },
      async removalUndone(name) {
        if ((await page.getByRole('rowheader').count()) === 1) return;
        await follow(page, name);
        await press(page, 'Remove this student from the class');
        await press(page, 'Undo');
        await settled();
      },
    },
    async look() {
      const saved = openResults('', await downloaded(page, 'Save results.json'));
      const gradebook = String(await downloaded(page, 'Download the filled gradebook'));
      return { report: classReport(saved, 'en'), gradebook };
    },
  };
}

it(
  'loses nothing that a teacher decided',
  () => holdsThroughEvenings(inBrowser, { runs: 1, steps: 36 }),
  1_800_000,
);
