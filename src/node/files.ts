import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { RaadlabError } from '../errors/error.ts';
import type { FileTrouble } from '../errors/topics/system.ts';
import { requireSize, type Limit } from '../limits.ts';

const TROUBLES: Partial<Record<string, FileTrouble>> = {
  ENOENT: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  EBUSY: 'busy',
  EISDIR: 'folder',
  ENOTDIR: 'not-a-folder',
  EEXIST: 'not-a-folder',
  ENOSPC: 'full',
  EDQUOT: 'full',
};

/** Does something with `path`, and turns the system's refusal into an error for the user. */
export function onFile<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!code || !syscall) throw cause;
    const values = { path, trouble: TROUBLES[code] ?? 'other', systemCode: code };
    throw new RaadlabError('file-trouble', values, { cause });
  }
}

/** Refuses a file past `limit` before reading it. */
export function readBytes(path: string, limit: Limit): Uint8Array {
  return onFile(path, () => {
    requireSize(path, statSync(path).size, limit);
    return readFileSync(path);
  });
}

export interface NewFile {
  /** Relative to the folder that it is written to. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

export function refuseExisting(folder: string, names: readonly string[]): void {
  const path = names.map((name) => join(folder, name)).find(existsSync);
  if (path !== undefined) throw new RaadlabError('file-exists', { path });
}

/** Makes the folders for these files, and tries them out. It changes no file. */
export function requireWritable(folder: string, names: readonly string[]): void {
  const paths = names.map((name) => join(folder, name));
  for (const parent of new Set(paths.map(dirname))) {
    const trial = join(parent, `.raadlab-${process.pid}`);
    onFile(parent, () => {
      mkdirSync(parent, { recursive: true });
      writeWhole(trial, 'trial');
      rmSync(trial);
    });
  }
  for (const path of paths.filter(existsSync)) onFile(path, () => closeSync(openSync(path, 'r+')));
}

/** Writes the files and returns their paths. Without `force`, one that exists stops them all. */
export function writeFiles(folder: string, files: readonly NewFile[], force = false): string[] {
  if (!force)
    refuseExisting(
      folder,
      files.map((file) => file.name),
    );
  return files.map(({ name, content }) => {
    const path = join(folder, name);
    onFile(dirname(path), () => mkdirSync(dirname(path), { recursive: true }));
    onFile(path, () => writeWhole(path, content));
    return path;
  });
}

/** Half a table of marks looks like a whole one, so a file that the disk cut short is removed. */
function writeWhole(path: string, content: NewFile['content']): void {
  const descriptor = openSync(path, 'w');
  try {
    writeFileSync(descriptor, content);
  } catch (error) {
    if (lstatSync(path).isFile()) rmSync(path);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
