import { strToU8, zipSync } from 'fflate';
import type { NamedText } from './html.ts';

export function zipOf(files: readonly NamedText[]): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files.map(({ name, content }) => [name, strToU8(content)])));
}
