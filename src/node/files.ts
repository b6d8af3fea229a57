import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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
  readonly content: string;
}

export function refuseExisting(folder: string, names: readonly string[]): void {
  const path = names.map((name) => join(folder, name)).find(existsSync);
  if (path !== undefined) throw new RaadlabError('file-exists', { path });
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
    onFile(path, () => writeFileSync(path, content));
    return path;
  });
}
