import { readFile } from './files.ts';

const fileAt = (address: string): Promise<Blob> =>
  readFile(address.slice(import.meta.env.BASE_URL.length));

/**
 * Starts a worker from inside the one file, and gives it the files that it will ask for (see
 * `workers/given.ts`). Under `file://`, Chromium starts a module from a `data:` address alone. Such
 * a worker follows the page's policy too.
 */
export async function packedWorker(
  script: string,
  needs: readonly string[],
  name?: string,
): Promise<Worker> {
  const code = await (await fileAt(script)).text();
  const files = await Promise.all(needs.map(async (one) => [one, await fileAt(one)] as const));
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
  const worker = new Worker(address, { type: 'module', name });
  worker.postMessage(new Map(files));
  return worker;
}
