// The built site, which comes with the package.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ReadFile } from '../formats/one-file.ts';
import { onFile } from './on-file.ts';
import { DIST } from './paths.ts';
import type { NewFile } from './replace-files.ts';

export const SITE = join(DIST, 'web');

export const isHtml = (path: string): boolean => /\.html?$/i.test(path);

function bytesOf(name: string): Uint8Array<ArrayBuffer> {
  const path = join(SITE, name);
  return onFile(path, () => readFileSync(path));
}

export const readSiteFile: ReadFile = (name) => Promise.resolve(new Blob([bytesOf(name)]));

export function siteFiles(): NewFile[] {
  return readdirSync(SITE, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(SITE, name)).isFile())
    .map((name) => ({ name, content: bytesOf(name) }));
}
