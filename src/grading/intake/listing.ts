// From hand-ins to lists of files: clutter is left out, and ZIPs inside them are opened.

import { problemOf, RaadlabError } from '../../errors/error.ts';
import { emptyFolder, type StoredFile } from '../../formats/stored-file.ts';
import { LIMITS, MEGABYTE, requireSize } from '../../limits.ts';
import type { SourceLanguage } from '../../runtimes/language.ts';
import { unreadFile, type ClassFile } from './class-file.ts';
import { groupBy } from './collections.ts';
import { openZip, ZIP, type Bundle, type LooseFile } from './hand-in.ts';

/** Files that are laid out together: a folder, a ZIP, or the loose files of one folder. */
export interface Batch {
  /** What an error calls it. */
  readonly name: string;
  readonly isLoose: boolean;
  readonly files: readonly ClassFile[];
}

/** Of the hidden folders, `.venv` is the one that an editor shows, and so may hold work. */
const SYSTEM_FILE = /^(__MACOSX|Thumbs\.db|desktop\.ini|~\$.*|\.(?!\.?$|venv$).*)$/i;
/** What one ZIP inside a class may unpack to. */
const INNER_ZIP_BYTES = { min: 0, max: 100 * MEGABYTE };
/** The least that an entry counts for, so that a great many small ones pass that limit too. */
const LEAST_BYTES = { file: 4096, zip: MEGABYTE / 10 };
const MAX_NESTING = 4;

export async function listBundle(bundle: Bundle, language: SourceLanguage): Promise<Batch> {
  const stored = await bundle.list((path) => isClutter(path, language));
  const files = filesOf(stored, { path: '', steps: [bundle.name.normalize()] }, language);
  return { name: bundle.path, isLoose: false, files };
}

/** Loose files go by their names alone, since a web page is told no more. */
export function listLoose(loose: readonly LooseFile[], language: SourceLanguage): Batch[] {
  const seen = new Map<string, number>();
  const batches = groupBy(loose, ({ path, name }) => {
    seen.set(path, (seen.get(path) ?? 0) + 1);
    return `${seen.get(path) ?? 0} ${path.slice(0, -name.length)}`;
  });
  return Array.from(batches.values(), (batch) => ({
    name: batch[0].path,
    isLoose: true,
    files: batch
      .filter(({ name }) => !isClutter(name, language))
      .map(({ file, name }) => unreadFile(file, ['', name.normalize()], kindOf(file, language))),
  }));
}

/** The files with each ZIP replaced by what it holds. One that cannot be opened gets a problem. */
export async function withZipsOpened(
  files: readonly ClassFile[],
  language: SourceLanguage,
  spend: (bytes: number) => void,
): Promise<ClassFile[]> {
  const opened: ClassFile[][] = [];
  for (const file of files) {
    if (!isZipFile(file)) {
      opened.push([file]);
      continue;
    }
    let bytes = 0;
    const count = (more: number): void => requireSize(file.path, (bytes += more), INNER_ZIP_BYTES);
    const inside = await contentsOf(file, language, count).catch((error: unknown) => [
      { ...file, problem: problemOf(error) },
    ]);
    spend(inside.reduce((sum, one) => sum + bytesToRead(one), 0));
    opened.push(inside);
  }
  return opened.flat();
}

/** How much of a file will be read: nothing, if it is no source or too large. */
export function bytesToRead(file: ClassFile): number {
  const { max } = isZipFile(file) ? INNER_ZIP_BYTES : LIMITS.sourceBytes;
  return file.kind === 'source' && !file.problem && file.stored.size <= max ? file.stored.size : 0;
}

async function contentsOf(
  zip: ClassFile,
  language: SourceLanguage,
  count: (bytes: number) => void,
  nesting = 1,
): Promise<ClassFile[]> {
  if (nesting > MAX_NESTING) throw new RaadlabError('nested-zip', { name: zip.path });
  count(Math.max(zip.stored.size, LEAST_BYTES.zip));
  const content = new Blob([new Uint8Array(await zip.stored.read())]);
  const stored = await openZip(zip.path, content);
  const inside: ClassFile[][] = [];
  for (const file of filesOf(stored, { path: `${zip.path}/`, steps: zip.steps }, language)) {
    if (isZipFile(file)) inside.push(await contentsOf(file, language, count, nesting + 1));
    else {
      count(Math.max(bytesToRead(file), LEAST_BYTES.file));
      inside.push([file]);
    }
  }
  const files = inside.flat();
  return files.some(({ kind }) => kind !== 'folder') ? files : [{ ...zip, kind: 'other' }];
}

function filesOf(
  stored: readonly StoredFile[],
  parent: Pick<ClassFile, 'path' | 'steps'>,
  language: SourceLanguage,
): ClassFile[] {
  const files = stored.flatMap((entry) => {
    const path = entry.path.normalize();
    const steps = path.split('/');
    const clutter = steps.findIndex((_, at) =>
      isClutter(steps.slice(0, at + 1).join('/'), language),
    );
    // A folder with nothing but clutter is an empty folder.
    const kept = clutter < 0 ? { ...entry, path } : emptyFolder(steps.slice(0, clutter).join('/'));
    const inside = kept.path.split('/').filter((step) => !/^\.{0,2}$/.test(step));
    if (inside.length === 0) return [];
    return unreadFile(
      { ...kept, path: parent.path + kept.path },
      [...parent.steps, ...inside, ...(kept.path.endsWith('/') ? [''] : [])],
      kindOf(kept, language),
    );
  });
  const filled = new Set<string>();
  for (const { steps, kind } of files) {
    const folders = steps.length - (kind === 'folder' ? 2 : 1);
    for (let end = 1; end <= folders; end++) filled.add(steps.slice(0, end).join('/'));
  }
  return files.filter(
    ({ steps, kind }) => kind !== 'folder' || !filled.has(steps.slice(0, -1).join('/')),
  );
}

function kindOf({ path, problem }: StoredFile, language: SourceLanguage): ClassFile['kind'] {
  if (path.endsWith('/')) return problem ? 'source' : 'folder';
  return language.extension.test(path) || ZIP.test(path) ? 'source' : 'other';
}

function isZipFile({ path, kind }: ClassFile): boolean {
  return kind === 'source' && ZIP.test(path);
}

/** Whether the last step of `path` is clutter, by its name or by where it lies. */
function isClutter(path: string, { clutter }: SourceLanguage): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return SYSTEM_FILE.test(name) || clutter.test(name) || clutter.test(path);
}
