import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { LIMITS } from '../../limits.ts';
import { LOOPBACK, serveSite } from '../../node/server.ts';
import { wholeFlag } from '../flags.ts';
import { introduce } from '../help.ts';
import type { Session } from '../session.ts';
import { serveText } from '../words/serve.ts';

/** A browser keeps saved work per port, so the default is always the same one. */
const DEFAULT_PORT = 5868;

export function define(command: Command, session: Session): void {
  const text = serveText[session.language];
  introduce(command, session.language, text.about, '--port 8080')
    .addOption(wholeFlag('--port', text.port, LIMITS.port, DEFAULT_PORT))
    .action(async ({ port }: { port: number }) => {
      const server = await serveSite(port);
      session.say(text.ready(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`));
      if (!session.signal.aborted) await once(session.signal, 'abort');
      server.close().closeAllConnections();
      session.signal.throwIfAborted();
    });
}
