import type { StoredFile } from '../../formats/stored-file.ts';

/** What a teacher gives to be checked: a ZIP, a folder or a loose file. */
export type HandIn = Bundle | LooseFile;

/** A folder or a ZIP. */
export interface Bundle {
  readonly kind: 'bundle';
  /** As the teacher gave it. Errors call it by this. */
  readonly path: string;
  /** Its own name, without the folders that it lies in. */
  readonly name: string;
  /** Its files and folders. There is no need to look inside a folder whose path `isClutter`. */
  list(isClutter: (path: string) => boolean): Promise<readonly StoredFile[]>;
}

export interface LooseFile {
  readonly kind: 'file';
  /** As the teacher gave it. Reports call it by this. */
  readonly path: string;
  readonly name: string;
  readonly file: StoredFile;
  /** The file at a path from this one's folder, where that folder can be seen. */
  readonly beside?: (path: string) => StoredFile | undefined;
}

export const ZIP = /\.zip$/i;

/** A ZIP or a loose file, told apart by its name. */
export function fileHandIn(path: string, content: Blob): HandIn {
  const name = lastStep(path);
  if (!ZIP.test(path)) return { kind: 'file', path, name, file: storedBlob(path, content) };
  return { kind: 'bundle', path, name, list: () => openZip(path, content) };
}

/** A folder, given as its files by their paths inside it. */
export function folderHandIn(path: string, files: Iterable<readonly [string, Blob]>): HandIn {
  const stored = Array.from(files, ([inside, content]) => storedBlob(inside, content));
  return { kind: 'bundle', path, name: lastStep(path), list: () => Promise.resolve(stored) };
}

export async function openZip(name: string, content: Blob): Promise<StoredFile[]> {
  return (await import('../../formats/archive.ts')).filesInZip(name, content);
}

function lastStep(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

function storedBlob(path: string, content: Blob): StoredFile {
  const read = async (): Promise<Uint8Array> => new Uint8Array(await content.arrayBuffer());
  return { path, size: content.size, read };
}
