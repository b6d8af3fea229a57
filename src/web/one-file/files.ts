// The files of the app, whether they lie beside the page or inside it.

import { RaadlabError } from '../../errors/error.ts';
import { unpack, type Holds, type ReadFile } from '../../formats/one-file.ts';

/** Undefined on the site. */
const holds = document.documentElement.dataset.holds as Holds | undefined;
export const isOneFile = holds !== undefined;
/** This file shows pupils one thing, so there is no other page to link to. */
export const isHandedOut = isOneFile && holds !== 'app';

const unpacked = new Map<string, Promise<Blob>>();

function fromInside(name: string): Promise<Blob> {
  const part = document.querySelector(`[data-file="${name}"]`);
  const file = unpacked.get(name) ?? unpack(name, part?.textContent ?? '');
  unpacked.set(name, file);
  return file;
}

async function fromBeside(name: string): Promise<Blob> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new RaadlabError('not-fetched', { name });
  return response.blob();
}

export const readFile: ReadFile = isOneFile ? fromInside : fromBeside;
