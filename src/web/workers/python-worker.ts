// The worker in which students' Python runs. `python.ts` starts it under the page's policy, and
// names it after Pyodide's folder.

import { serve } from '../../remote/protocol.ts';
import { createGuest } from '../../runtimes/python/guest.ts';
import { BEAT_MS, type Beat } from '../../runtimes/python/python.ts';
import { importFile, onOrder } from './given.ts';

type Pyodide = typeof import('pyodide');
type Options = NonNullable<Parameters<Pyodide['loadPyodide']>[0]>;

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE_SIZE = 2 ** 16;
/** A message for every guess would flood the page, so after this many they are spaced out. */
const EXACT_BEATS = 2000;

// What a worker shares with its page, and could reach it through.
for (const name of ['caches', 'indexedDB', 'BroadcastChannel', 'Worker']) {
  for (let owner: object | null = self; owner; owner = Reflect.getPrototypeOf(owner))
    Reflect.deleteProperty(owner, name);
}

// A browser has no flag to limit memory. A refusal here reaches Python as a MemoryError.
const grow = Reflect.get(WebAssembly.Memory.prototype, 'grow');
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_SIZE > MOST_MEMORY) throw new RangeError('memory');
  return grow.call(this, pages);
};

const folder = self.name;
const guest = createGuest(async (options) => {
  const [pyodide, { default: createPyodideModule }] = await Promise.all([
    importFile<Pyodide>(`${folder}pyodide.mjs`),
    importFile<{ default: Options['createPyodideModule'] }>(`${folder}pyodide.asm.mjs`),
  ]);
  return pyodide.loadPyodide({ ...options, createPyodideModule, indexURL: folder });
});

let [beats, beatAt] = [0, 0];
const carryOut = serve<Beat>(guest, (news) => {
  if ('progress' in news) {
    const isExact = news.progress.length > 0 && ++beats <= EXACT_BEATS;
    if (!isExact && performance.now() - beatAt < BEAT_MS) return;
    beatAt = performance.now();
  }
  postMessage(news);
});

onOrder((order) => {
  beats = 0;
  carryOut(order);
});
