import { expect, it, vi } from 'vitest';
import { raadlab, start } from '../support/cli.ts';

it('serves the site on loopback, and nothing beside it', async () => {
  const { child, written, ended } = start('serve --port 0');
  const address = await vi.waitUntil(
    () => /http:\/\/127\.0\.0\.1:\d+\//.exec(written.stdout)?.[0],
    20_000,
  );
  expect(await (await fetch(address)).text()).toContain('<title>Raadlab</title>');
  expect((await fetch(`${address}..%2findex.js`)).status).toBe(404);
  expect(await raadlab(`serve --port ${new URL(address).port}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--port'),
  });
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
});
