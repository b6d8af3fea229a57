import { strToU8, zipSync } from 'fflate';
import type { NamedFile } from './html.ts';

export function zipOf(files: readonly NamedFile[]): Uint8Array<ArrayBuffer> {
  const bytesOf = ({ content }: NamedFile): Uint8Array =>
    typeof content === 'string' ? strToU8(content) : content;
  return zipSync(Object.fromEntries(files.map((file) => [file.name, bytesOf(file)])));
}
