import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, raadlab } from '../support/cli.ts';

/** A folder to run commands in. A word that starts with @ is a path in it. */
export function desk(files: Record<string, string | Uint8Array> = {}) {
  const folder = folderWith(files);
  const run = (line: string) =>
    raadlab(line.split(' ').map((word) => word.replace(/^@/, `${folder}/`)));
  const read = (name: string) => readFileSync(join(folder, name));
  return { folder, run, read };
}
