// A worker of the one file can fetch nothing. Its first message holds the files that it needs.

import type { Order } from '../../remote/protocol.ts';

let given = new Map<string, Blob>();

export function onOrder(carryOut: (order: Order) => void): void {
  addEventListener('message', ({ data }: MessageEvent<Order | typeof given>) => {
    if (data instanceof Map) {
      given = data;
      self.fetch = fetchGiven;
    } else {
      carryOut(data);
    }
  });
}

function fetchGiven(request: RequestInfo | URL): Promise<Response> {
  const address = request instanceof Request ? request.url : String(request);
  const file = given.get(address);
  if (!file) return Promise.reject(new TypeError(`${address} is not in this file`));
  const headers = address.endsWith('.wasm') ? { 'Content-Type': 'application/wasm' } : undefined;
  return Promise.resolve(new Response(file, { headers }));
}

/** One address for each module, so that it is loaded once. */
const modules = new Map<string, string>();

export function importFile<Module>(address: string): Promise<Module> {
  const file = given.get(address);
  if (file && !modules.has(address))
    modules.set(address, URL.createObjectURL(new Blob([file], { type: 'text/javascript' })));
  return import(/* @vite-ignore */ modules.get(address) ?? address) as Promise<Module>;
}
