// The folder `files/`, whose files lie beside the work while it runs.

import { RaadlabError } from '../../../errors/error.ts';
import type { StoredFile } from '../../../formats/stored-file.ts';
import { LIMITS, requireSize } from '../../../limits.ts';
import { bytesOf, carried, type DataFiles } from '../../../runtimes/data-files.ts';

export const DATA = 'files/';
export type DataName = `${typeof DATA}${string}`;
type DataTexts = Readonly<Record<DataName, string>>;

const OF_WINDOWS = /(^|\/)(thumbs\.db|desktop\.ini)$/i;

/** Of the files under `inner`. `path` is what an error calls that folder. */
export async function dataTextsIn(
  files: readonly StoredFile[],
  inner: string,
  path: string,
): Promise<DataTexts> {
  const start = (inner + DATA).toLowerCase();
  const found = files
    .filter((one) => one.path.toLowerCase().startsWith(start) && !OF_WINDOWS.test(one.path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  if (found.length > LIMITS.dataFiles.max)
    throw new RaadlabError('too-many-data', { folder: path + DATA, max: LIMITS.dataFiles.max });
  const bytes = found.reduce((sum, { size }) => sum + size, 0);
  requireSize(path + DATA, bytes, LIMITS.dataBytes);
  const texts: Record<DataName, string> = {};
  // A Mac stores an accent apart from its letter, and nobody types it so.
  for (const file of found)
    texts[`${DATA}${file.path.slice(start.length).normalize()}`] = carried(await file.read());
  return texts;
}

export function dataAmong(texts: Partial<DataTexts>): DataFiles {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, content = '']) =>
      name.startsWith(DATA) ? [[name.slice(DATA.length), content]] : [],
    ),
  );
}

/** Whether a folder could have held these: within the limits, and none outside it. */
export function isFitData(data: DataFiles): boolean {
  const names = Object.keys(data);
  const isInside = (name: string): boolean => !/(^|\/)\.{0,2}(\/|$)|\0/.test(name);
  const bytes = Object.values(data).reduce((sum, content) => sum + bytesOf(content).length, 0);
  return (
    names.length <= LIMITS.dataFiles.max && bytes <= LIMITS.dataBytes.max && names.every(isInside)
  );
}
