import { RaadlabError, type Problem } from '../errors/error.ts';

/** A file in an archive or a folder. Nothing is read until it is asked for. */
export interface StoredFile {
  /** With forward slashes, and ending in one for a folder. Nothing is ever written to it. */
  readonly path: string;
  readonly size: number;
  /** Why it cannot be read, where that is known without trying. */
  readonly problem?: Problem;
  read(): Promise<Uint8Array>;
}

export function emptyFolder(path: string): StoredFile {
  return {
    path: path.replace(/\/?$/, '/'),
    size: 0,
    read: () => Promise.resolve(new Uint8Array()),
  };
}

export function unreadable(path: string, problem: Problem): StoredFile {
  const read = (): Promise<never> => Promise.reject(new RaadlabError(problem.code, problem.values));
  return { path, size: 0, problem, read };
}
