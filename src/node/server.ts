import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { RaadlabError } from '../errors/error.ts';
import { SITE } from './site.ts';

export const LOOPBACK = '127.0.0.1';
export const ALL_INTERFACES = '0.0.0.0';

/** Serves the built site, by default to this machine alone. Port 0 takes any free one. */
export async function serveSite(port: number, host = LOOPBACK): Promise<Server> {
  const server = createServer(sirv(SITE, { etag: true, maxAge: 0 }));
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (cause) {
    throw new RaadlabError(
      'port-taken',
      { port, systemCode: (cause as NodeJS.ErrnoException).code ?? '' },
      { cause },
    );
  }
}
