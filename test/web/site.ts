import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import sirv from 'sirv';
import { expect, onTestFinished } from 'vitest';
import { CLASSROOM_HOST } from './browser.ts';

export async function listening(handler: Parameters<typeof createServer>[1]) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/**
 * Opens the built site from a subfolder of a plain static host, in a browser with a clean slate.
 * With `shared` the host is not a trusted one, as with `serve --share`. Storing the site for
 * offline use costs more than most tests, so that takes `serviceWorkers: 'allow'`.
 */
export async function visit(
  browser: Browser,
  route: string,
  { shared, ...options }: BrowserContextOptions & { shared?: boolean } = {},
) {
  const files = sirv('dist');
  const served: string[] = [];
  const host = await listening(
    (request, response) => (served.push(request.url!), files(request, response)),
  );
  const origin = shared ? host.origin.replace('127.0.0.1', CLASSROOM_HOST) : host.origin;
  const page = await watchedPage(browser, (url) => url.includes(origin), options);
  const go = (to: string) => page.goto(`${origin}/web/#/${to}`);
  await go(route);
  return { page, go, served, host };
}

/** A page in a browser with a clean slate. An error, or a request that is not `expected`, fails the test. */
export async function watchedPage(
  browser: Browser,
  expected: (url: string) => boolean,
  options: BrowserContextOptions = {},
) {
  const context = await browser.newContext({
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const surprises: string[] = [];
  context.on('weberror', (error) => surprises.push(String(error.error())));
  // The browser only logs a drawing that it cannot make, such as one with a negative width.
  context.on(
    'console',
    (message) => /^Error: </.test(message.text()) && surprises.push(message.text()),
  );
  context.on('request', (request) => expected(request.url()) || surprises.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(surprises).toEqual([]);
  });
  return context.newPage();
}

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();

export const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();

export const upload = (page: Page, name: string, content: string | Uint8Array) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** Drags files or folders from the disk onto an element, as a file manager does. */
export async function drop(target: Locator, ...files: string[]) {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = (await target.boundingBox())!;
  const session = await target.page().context().newCDPSession(target.page());
  const middle = { x: x + width / 2, y: y + height / 2 };
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...middle, data });
}

/** Waits until all of an element is on the screen, with nothing over it. */
export const expectInView = (target: Locator) =>
  expect
    .poll(
      () =>
        target.first().evaluate((element) => {
          const { top, bottom, left, right } = element.getBoundingClientRect();
          return [top + 2, bottom - 2].map((y) =>
            element.contains(element.ownerDocument.elementFromPoint((left + right) / 2, y)),
          );
        }),
      { timeout: 20_000 },
    )
    .toEqual([true, true]);

export async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

export async function enter(page: Page, label: string, text: string, nth = 0) {
  await page.getByLabel(label, { exact: true }).nth(nth).fill(text);
  await page.keyboard.press('Enter');
}

export const expectText = (page: Page, text: string | RegExp) =>
  expect.poll(() => page.locator('main').innerText(), { timeout: 60_000 }).toMatch(text);

/** No violation in light or dark, and nothing that sticks out on a phone. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['dark', 360],
    ['light', 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
    await expect
      .poll(() => page.evaluate('document.documentElement.scrollWidth'))
      .toBeLessThanOrEqual(width);
  }
}
