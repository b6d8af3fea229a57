// The child process in which students' Python runs. `python.ts` starts it with few rights.

import { constants, writeSync } from 'node:fs';
import { createGuest } from '../runtimes/python/guest.ts';
import type { ToGuest } from '../runtimes/python/messages.ts';

// Pyodide reads the file flags through `process.binding`, which the permission model closes.
Object.assign(process, { binding: () => ({ fs: constants }) });

const answer = createGuest(
  async (options) => (await import('pyodide')).loadPyodide(options),
  // A message would wait for the event loop, which stands still while Python runs.
  (game, turn) => writeSync(1, `${game} ${turn}\n`),
);

process.on(
  'message',
  (message: ToGuest) => void answer(message).then((reply) => process.send?.(reply)),
);
process.on('disconnect', () => process.exit());
