import { unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './browser.ts';
import { downloaded, enter, expectAccessible, expectText, follow, press, visit } from './site.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()), 600_000);
afterAll(() => browser?.close());

const question = (page: Page, number: number) =>
  page.getByRole('form', { name: `Question ${number}` });

/** Enter goes from field to field, and checks at the final answer. */
async function typeIn(page: Page, number: number, fields: (string | number)[]) {
  await question(page, number).getByRole('textbox').first().focus();
  for (const text of fields) {
    await page.keyboard.insertText(String(text));
    await page.keyboard.press('Enter');
  }
}

async function opened(page: Page, button: string) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), press(page, button)]);
  await tab.locator('article').first().waitFor();
  const [papers, text] = [await tab.locator('article').count(), await tab.innerText('body')];
  const pages = (await tab.pdf({ preferCSSPageSize: true }))
    .toString('latin1')
    .match(/\/Type \/Page\b/g);
  await tab.close();
  return { papers, pages: pages?.length, marks: [...new Set(text.match(/mark [A-Z]{4}/g))] };
}

it('marks each step, shows an answer of the first release, and finds printed sets again', async () => {
  const { page, go } = await visit(browser, 'exam?digits=4&high=9&secret=8&n=26');
  await page.evaluate("localStorage.setItem('raadlab.1.exam.4,9,8,26.2', '2, 3 of 4')");
  await page.reload();
  expect(await question(page, 2).getByLabel('Your answer').inputValue()).toBe('2, 3 of 4');
  await question(page, 2).getByLabel('Series 1').fill('5 6 8');
  await enter(page, 'Series 2', '5 8');
  await question(page, 2).getByRole('button', { name: 'Check' }).click();
  await expectText(page, /Series 1 leaves the strategy at turn 2[^]*Correct![^]*3 of 4 points/);
  await press(page, 'Hint');
  await press(page, 'Worked steps');
  await expectText(page, 'Answer: 22 numbers');

  await follow(page, 'Print');
  await page.getByLabel('Versions').fill('4');
  const sheets = await opened(page, 'Open the worksheets');
  expect(sheets).toMatchObject({ papers: 4, pages: 8 });
  await press(page, 'New set');
  await expectText(page, 'have not been opened here');
  await go('exam?view=print');
  expect(await opened(page, 'Open the answer keys')).toEqual({ ...sheets, pages: 4 });
  const files = unzipSync(await downloaded(page, 'Download as Word files'));
  expect(Object.keys(files).filter((name) => name.endsWith('.docx'))).toHaveLength(9);
  await page.getByLabel('Versions').fill('40');
  expect((await opened(page, 'Open the table of answers')).pages).toBe(1);
});

it('finds homework again, for the teacher and for a pupil', async () => {
  const { page, go } = await visit(browser, 'exam?view=homework&seed=k77&n=100');
  await page.getByLabel('Set code').clear();
  await page.getByLabel('Set code').pressSequentially('B4821');
  await follow(page, 'Print');
  await page.getByLabel('Set code or seed').fill('k-77');
  await expectText(page, 'went out as homework');
  await press(page, 'New set');
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  await go('exam?view=homework');
  await expectText(
    page,
    /you set\s+Homework \w\w: set code B4821, n = 100\s+Homework \w\w: set code K77, n = 100\s+Forget/,
  );
  expect(await page.getByLabel('Link for pupils').inputValue()).toContain('seed=B4821&n=100');

  const { page: phone } = await visit(browser, 'exam?view=pupil&seed=k77');
  await enter(phone, 'Your first and last name', 'Sam Goed');
  for (const way of ['Homework', 'Back to your homework (JB)']) {
    await follow(phone, 'Practise with other numbers');
    await follow(phone, 'Print');
    await follow(phone, way);
    await expectText(phone, 'Homework JB for Sam Goed');
  }
  await follow(phone, 'For teachers: set homework');
  await expectText(phone, 'Link for pupils');
});

it('takes homework from the link, through a reload, to the class table', async () => {
  const { page, go, served } = await visit(browser, 'exam?view=homework&seed=k77');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectText(page, 'a pupil can look the answers up');
  await page.goto(await page.getByLabel('Link for pupils').inputValue());
  await enter(page, 'Your first and last name', 'Zoë de Wit');
  await typeIn(page, 1, [9, 6, 6, 21]);
  await page.reload();
  await question(page, 3).getByRole('button', { name: 'Hint' }).click();
  await press(page, 'Worked steps');
  await typeIn(page, 3, [128, 256, 9]);
  await typeIn(page, 4, [203, 101, 50, 25, 12, 6, 3, 1]);
  await press(page, 'Check everything and show my code');
  await expectText(page, /You have 5 of 14 points[^]*questions 2 and 4, a step is still empty/);
  await expectAccessible(page);
  const code = await page.locator('.code').innerText();
  expect(page.url()).not.toContain('Wit');
  expect(served.filter((url) => url.includes('/word-'))).toEqual([]);

  await press(page, 'That is not me');
  await enter(page, 'Your first and last name', 'Bram');
  await expectText(page, /for Bram[^]*show my code/);

  await go('exam?view=debrief');
  await page.getByLabel('Paste the codes').fill(`[14:01, 25-12-2026] Zoë: klaar! ${code}`);
  await expectText(
    page,
    /Zoë\s+✓\s+✓\s+0\s+✓(\s+–){4}\s+✓(\s+–){2}[^]*down to 0 \(1 pupil\)\.\s+Zoë/,
  );
  await expectText(page, /Zoë\s+3\s+–\s+–\s+2\s+5\s+1 · 0 · 0 · 1\s+–\s+Q3/);
  await expectAccessible(page);
  expect(String(await downloaded(page, 'Download the table'))).toContain('JB,Zoë,5,3,0,0,2,');
});
