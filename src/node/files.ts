import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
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

/** Makes the folders for these files, and tries them out. It changes no file. */
export function requireWritable(folder: string, names: readonly string[]): void {
  const trials = names.map((name) => ({ name, content: 'trial' }));
  withDrafts(folder, trials, [], () => undefined);
}

/** Writes all the files or none, and returns their paths. Without `force`, one that exists stops them all. */
export function writeFiles(folder: string, files: readonly NewFile[], force = false): string[] {
  const names = files.map(({ name }) => name);
  if (!force) refuseExisting(folder, names);
  replaceFiles(folder, files);
  return names.map((name) => join(folder, name));
}
