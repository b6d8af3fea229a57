import { problemOf, RaadlabError } from '../../errors/error.ts';
import { HARNESS, type Beat, type Python, type Sources } from '../../runtimes/python/python.ts';
import { Sandbox } from '../../runtimes/python/sandbox.ts';
import { isOneFile } from '../one-file/files.ts';
import { packedWorker } from '../one-file/worker.ts';
import { connectWorker } from './connect.ts';
import PythonWorker from './python-worker.ts?worker&inline';
import script from './python-worker.ts?worker&url';

const FILES = import.meta.glob<string>('../../**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

// A worker from a file would follow that file's headers, and a static host sends none. One from a
// blob follows the page's content security policy, which shuts out every other host. The blob holds
// the whole worker: in Firefox its imports would pass by the service worker, and fail offline.
const connect = connectWorker<Beat>(() => {
  if (!isOneFile) return new PythonWorker({ name: new URL(PYODIDE.folder, location.href).href });
  const folder = import.meta.env.BASE_URL + PYODIDE.folder;
  return packedWorker(
    script,
    PYODIDE.files.map((file) => folder + file),
    folder,
  );
});

/** One Python is kept after use, so that the next run starts at once. */
let spare: { readonly driver: string; readonly sandbox: Sandbox } | undefined;

/** Pyodide is first fetched by the Python that this gives. */
export function openPython(driver: string): Python {
  const kept = spare?.driver === driver ? spare.sandbox : undefined;
  if (kept) spare = undefined;
  let lent: Sandbox | undefined = kept ?? new Sandbox(connect, sourcesOf(driver));
  const sandbox = (): Sandbox => {
    if (!lent) throw new DOMException('closed', 'AbortError');
    return lent;
  };
  return {
    version: () => sandbox().version().catch(inPlainWords),
    reset: () => sandbox().reset(),
    ask: (request, watch) => sandbox().ask(request, watch).catch(inPlainWords),
    close() {
      if (lent?.isIdle) {
        spare?.sandbox.close();
        spare = { driver, sandbox: lent };
        if (!isOneFile) keepOffline().catch(() => undefined);
      } else {
        lent?.close();
      }
      lent = undefined;
    },
  };
}

/** A browser reports any file that it cannot fetch as a TypeError. */
function inPlainWords(error: unknown): never {
  const problem = error instanceof RaadlabError ? problemOf(error) : undefined;
  const isUnfetched =
    !isOneFile &&
    problem?.code === 'no-python' &&
    /TypeError|NetworkError/.test(problem.values.reason);
  throw isUnfetched ? new RaadlabError('python-not-fetched', {}) : error;
}

function sourcesOf(driver: string): Sources {
  const files = Object.entries(FILES).flatMap(([path, source]) => {
    const [, folder, name = ''] = /^\.\.\/\.\.\/(.*)\/(.*)$/.exec(path) ?? [];
    return folder === HARNESS || folder === driver ? [[name, source] as const] : [];
  });
  return Object.fromEntries(files);
}

/** On a first visit Python may be fetched before the service worker is there to keep it. */
async function keepOffline(): Promise<void> {
  const cache = await caches.open(PYODIDE.cache);
  for (const file of PYODIDE.files) {
    if (!(await cache.match(PYODIDE.folder + file))) await cache.add(PYODIDE.folder + file);
  }
}
