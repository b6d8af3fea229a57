import { existsSync, readdirSync, readFileSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RaadlabError } from '../errors/error.ts';
import { requireSize, type Limit } from '../limits.ts';
import { onFile } from './on-file.ts';
import { mendFolder, replaceFiles, withDrafts, type NewFile } from './replace-files.ts';

/** Refuses a file past `limit` before reading it. */
export function readBytes(path: string, limit: Limit): Uint8Array {
  return onFile(path, () => {
    requireSize(path, statSync(path).size, limit);
    return readFileSync(path);
  });
}

/** What a killed run left half done does not count: that is taken back first. */
export function refuseExisting(folder: string, names: readonly string[]): void {
  mendFolder(folder);
  const path = names.map((name) => join(folder, name)).find(existsSync);
  if (path !== undefined) throw new RaadlabError('file-exists', { path });
}

/** Tries out whether these files can be written. It changes no file, and leaves no new folder. */
export function requireWritable(folder: string, names: readonly string[]): void {
  const trials = names.map((name) => ({ name, content: 'trial' }));
  const fresh = new Set(names.flatMap((name) => missingAbove(resolve(folder, name))));
  try {
    withDrafts(folder, trials, [], () => undefined);
  } finally {
    for (const path of [...fresh].sort((a, b) => b.length - a.length))
      if (existsSync(path) && readdirSync(path).length === 0) onFile(path, () => rmdirSync(path));
  }
}

/** The folders around a path that are not there yet. */
function missingAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path || existsSync(parent) ? [] : [parent, ...missingAbove(parent)];
}

/** Writes all the files or none, and returns their paths. Without `force`, one that exists stops them all. */
export function writeFiles(folder: string, files: readonly NewFile[], force = false): string[] {
  const names = files.map(({ name }) => name);
  if (!force) refuseExisting(folder, names);
  replaceFiles(folder, files);
  return names.map((name) => join(folder, name));
}
