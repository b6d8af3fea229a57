import { Server, type AddressInfo } from 'node:net';
import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { define } from '../../src/cli/commands/serve.ts';
import { Session } from '../../src/cli/session.ts';
import type { Interfaces } from '../../src/node/network.ts';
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

describe('--share', () => {
  const v4 = (address: string, internal = false) =>
    ({ address, family: 'IPv4', internal }) as const;
  const ALONE = { lo: [v4('127.0.0.1', true)], eth0: [v4('169.254.3.4')] };
  const AT_SCHOOL: Interfaces = {
    ...ALONE,
    docker0: [v4('198.51.100.1')],
    wlan0: [{ address: '2001:db8::1', family: 'IPv6', internal: false }, v4('192.0.2.7')],
  };

  /** The interfaces are made up, and only ever printed. */
  async function serve(flags: string[], interfaces: Interfaces) {
    const listen = vi.spyOn(Server.prototype, 'listen');
    const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
    const interrupt = new AbortController();
    const command = new Command('serve');
    define(
      command,
      new Session({ stdin, stdout, stderr, env: {}, interrupt }, 'en'),
      () => interfaces,
    );
    const running = command.parseAsync(['--port', '0', ...flags], { from: 'user' });
    onTestFinished(async () => {
      listen.mockRestore();
      interrupt.abort();
      await expect(running).rejects.toThrow('aborted');
    });
    const said = String(await vi.waitUntil(() => stdout.read(), 20_000));
    return { said, ...((listen.mock.contexts[0] as Server).address() as AddressInfo) };
  }

  it('listens everywhere, and gives the address of the real network with its QR code', async () => {
    const { said, address, port } = await serve(['--share'], AT_SCHOOL);
    expect(address).toBe('0.0.0.0');
    expect(said.match(/http:\S+/g)).toEqual([
      `http://192.0.2.7:${port}/`,
      `http://198.51.100.1:${port}/`,
    ]);
    expect(said).toContain(renderUnicodeCompact(`http://192.0.2.7:${port}/`, { border: 4 }));
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('Raadlab');
  });

  it('says so when there is no network', async () => {
    const { said, port } = await serve(['--share'], ALONE);
    expect(said).toContain('none to share');
    expect(said.match(/http:\S+/g)).toEqual([`http://127.0.0.1:${port}/`]);
  });

  it('is off unless asked for', async () => {
    const { said, address, port } = await serve([], AT_SCHOOL);
    expect(address).toBe('127.0.0.1');
    expect(said).toBe(`Open http://127.0.0.1:${port}/ in your browser. Ctrl-C stops the server.\n`);
  });
});
