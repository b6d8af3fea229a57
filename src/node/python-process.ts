// The child process in which students' Python runs. `python.ts` starts it with few rights.

import { constants, writeSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../remote/protocol.ts';
import { createGuest } from '../runtimes/python/guest.ts';
import { BEAT_MS, type Beat } from '../runtimes/python/python.ts';
import { DIST } from './paths.ts';

// Windows adds PATH, USERNAME and more to any environment. Its own libraries need SYSTEMROOT.
for (const name of Object.keys(process.env)) {
  if (name.toUpperCase() !== 'SYSTEMROOT') Reflect.deleteProperty(process.env, name);
}
// Pyodide reads the file flags through `process.binding`, which the permission model closes.
Object.assign(process, { binding: () => ({ fs: constants }) });

const guest = createGuest(async (options) => {
  const pyodide = (await import(process.argv[2] ?? 'pyodide')) as typeof import('pyodide');
  // The site's copy is compiled, which spares most of the start.
  const stdLibURL = join(DIST, `web/pyodide-${pyodide.version}/python_stdlib.zip`);
  return pyodide.loadPyodide({ ...options, stdLibURL });
});

let beatAt = 0;
process.on(
  'message',
  serve<Beat>(guest, (news) => {
    if (!('progress' in news)) return void process.send?.(news);
    // Each beat wakes the parent. Only one with counters says more than the last one did.
    if (news.progress.length === 0 && performance.now() - beatAt < BEAT_MS) return;
    beatAt = performance.now();
    // A message would wait for the event loop, which stands still while Python runs.
    writeSync(1, `${news.progress.join(' ')}\n`);
  }),
);
process.on('disconnect', () => process.exit());
