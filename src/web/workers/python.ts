import type { FromGuest, StartGuest } from '../../runtimes/python/messages.ts';
import { Sandbox } from '../../runtimes/python/sandbox.ts';
import workerUrl from './python-worker.ts?worker&url';

const files = import.meta.glob<string>('../../check/python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SOURCES = Object.fromEntries(
  Object.entries(files).map(([path, source]) => [path.replace(/.*\//, ''), source]),
);

// A worker from a file would follow that file's headers, and a static host sends none. One from a
// blob follows the page's content security policy, which shuts out every other host.
const LAUNCHER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href).href)};`], {
    type: 'text/javascript',
  }),
);

const startWorker: StartGuest = (hear) => {
  const worker = new Worker(LAUNCHER, { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromGuest>) => hear(data);
  worker.onerror = ({ message }) => hear({ kind: 'died', reason: message || 'worker' });
  return { send: (message) => worker.postMessage(message), kill: () => worker.terminate() };
};

/** One Python is kept after use, so that the next run starts at once. */
let spare: Sandbox | undefined;

/** Lends `count` Pythons to `use`. Pyodide is first fetched here. */
export async function withPythons<Result>(
  count: number,
  signal: AbortSignal,
  use: (...pythons: [Sandbox, ...Sandbox[]]) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const first = spare ?? new Sandbox(startWorker, SOURCES);
  const others = Array.from({ length: count - 1 }, () => new Sandbox(startWorker, SOURCES));
  spare = undefined;
  let lent = [first, ...others];
  const close = (): void => lent.forEach((python) => python.close());
  signal.addEventListener('abort', close);
  try {
    const result = await use(first, ...others);
    [spare, lent] = [first, others];
    keepOffline().catch(() => undefined);
    return result;
  } finally {
    close();
  }
}

/** On a first visit Python may be fetched before the service worker is there to keep it. */
async function keepOffline(): Promise<void> {
  const cache = await caches.open(PYODIDE.cache);
  for (const file of PYODIDE.files) {
    if (!(await cache.match(PYODIDE.folder + file))) await cache.add(PYODIDE.folder + file);
  }
}
