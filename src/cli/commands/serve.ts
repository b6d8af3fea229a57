import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Command } from 'commander';
import { LIMITS } from '../../limits.ts';
import { networkAddresses, type Interfaces } from '../../node/network.ts';
import { ALL_INTERFACES, LOOPBACK, serveSite } from '../../node/server.ts';
import { wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { qrLines } from '../views/qr-code.ts';
import { serveText } from '../words/serve.ts';

/** A browser keeps saved work per port, so the default is always the same one. */
const DEFAULT_PORT = 5868;

export function define(
  command: Command,
  session: Session,
  listInterfaces: () => Interfaces = networkInterfaces,
): void {
  const text = serveText[session.language];
  introduce(command, session.language, text.about, '--port 8080')
    .addOption(wholeFlag('--port', text.port, LIMITS.port, DEFAULT_PORT))
    .option('--share', text.share)
    .action(async ({ port, share }: { port: number; share?: true }) => {
      const interfaces = share && listInterfaces();
      const server = await serveSite(port, share ? ALL_INTERFACES : LOOPBACK);
      const taken = (server.address() as AddressInfo).port;
      if (interfaces) invite(session, interfaces, taken);
      else session.say(text.ready(linkTo(LOOPBACK, taken)));
      if (!session.signal.aborted) await once(session.signal, 'abort');
      server.close().closeAllConnections();
      session.signal.throwIfAborted();
    });
}

const linkTo = (address: string, port: number): string => `http://${address}:${port}/`;

function invite(session: Session, interfaces: Interfaces, port: number): void {
  const text = serveText[session.language];
  const [likeliest, ...others] = networkAddresses(interfaces);
  if (!likeliest) {
    session.say(text.noNetwork, text.ready(linkTo(LOOPBACK, port)));
    return;
  }

  const link = linkTo(likeliest.address, port);
  session.say(
    ...qrLines(session, link),
    text.shared(link),
    text.useItToo,
    ...others.map(({ address, adapter }) => text.otherwise(linkTo(address, port), adapter)),
    text.blocked,
  );
}
