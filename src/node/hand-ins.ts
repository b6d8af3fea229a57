import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { problemOf } from '../errors/error.ts';
import { emptyFolder, unreadable, type StoredFile } from '../formats/stored-file.ts';
import { fileHandIn, ZIP, type HandIn } from '../grading/intake/hand-in.ts';
import { onFile } from './on-file.ts';

const OUTPUT =
  /^(feedback\/([^/]*\.html)?|feedback\.zip|results\.json|(grades|punten|gradebook)\.csv|)$/;

/** The ZIP archives, folders and loose files at these paths, without what `check` wrote to the folder `out`. */
export async function handInsAt(paths: readonly string[], out?: string): Promise<HandIn[]> {
  const handIns: HandIn[] = [];
  for (const path of paths) handIns.push(await handInAt(path, out));
  return handIns;
}

export async function handInAt(path: string, out?: string): Promise<HandIn> {
  const stats = onFile(path, () => statSync(path));
  const name = basename(resolve(path));
  if (stats.isDirectory()) {
    const inside = out !== undefined && existsSync(out) ? `${pathFrom(path, out)}/` : null;
    // Anything else in that folder may be somebody's work.
    const isOutput = (file: StoredFile): boolean =>
      inside !== null &&
      file.path.startsWith(inside) &&
      OUTPUT.test(file.path.slice(inside.length));
    return {
      kind: 'bundle',
      path,
      name,
      list: (isClutter) =>
        Promise.resolve(filesUnder(path, '', isClutter).filter((file) => !isOutput(file))),
    };
  }
  if (ZIP.test(path)) {
    onFile(path, () => accessSync(path, constants.R_OK));
    return fileHandIn(path, await openAsBlob(path));
  }
  const file = storedAt(path, path, stats.size);
  return { kind: 'file', path, name, file, beside: (inside) => fileBeside(path, inside) };
}

/** The way from one folder to another, however each was typed. */
function pathFrom(root: string, folder: string): string {
  const real = (path: string): string => onFile(path, () => realpathSync.native(path));
  return relative(real(root), real(folder)).replaceAll(sep, '/');
}

function filesUnder(
  root: string,
  folder: string,
  isClutter: (path: string) => boolean,
): StoredFile[] {
  const place = join(root, folder);
  const names = onFile(place, () => readdirSync(place)).filter((name) => !isClutter(folder + name));
  if (names.length === 0) return [emptyFolder(folder)];
  return names.sort().flatMap((name) => {
    let path = folder + name;
    try {
      const stats = onFile(join(root, path), () => lstatSync(join(root, path)));
      if (!stats.isDirectory()) return entryAt(path, join(root, path), stats);
      path += '/';
      return filesUnder(root, path, isClutter);
    } catch (error) {
      return unreadable(path, problemOf(error));
    }
  });
}

function fileBeside(file: string, inside: string): StoredFile | undefined {
  let place = dirname(file);
  let stats: Stats | undefined;
  for (const step of inside.split('/')) {
    if (stats && !stats.isDirectory()) return undefined;
    place = join(place, step);
    try {
      stats = lstatSync(place);
    } catch {
      return undefined;
    }
  }
  return stats && !stats.isDirectory() ? entryAt(place, place, stats) : undefined;
}

/** Links are listed but never followed: one in a student's folder could point at the teacher's files. */
function entryAt(path: string, place: string, stats: Stats): StoredFile {
  if (stats.isFile()) return storedAt(path, place, stats.size);
  return unreadable(path, { code: 'link', values: { path } });
}

function storedAt(path: string, place: string, size: number): StoredFile {
  const read = (): Promise<Uint8Array> =>
    new Promise((done) => done(onFile(place, () => readFileSync(place))));
  return { path, size, read };
}
