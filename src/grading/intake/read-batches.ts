// From hand-ins to files that are read, refusing a class that is too large as early as can be.

import { RaadlabError, type Problem } from '../../errors/error.ts';
import { LIMITS, requireSize } from '../../limits.ts';
import { LAYOUTS } from '../layouts/index.ts';
import { holdsWork, readFile, type ClassFile } from './class-file.ts';
import type { HandIn } from './hand-in.ts';
import { bytesToRead, listBundle, listLoose, withZipsOpened, type Batch } from './listing.ts';
import type { WorkTraits } from './traits.ts';

const READ_AT_ONCE = 32;

export interface Reader {
  readonly name: string;
  readonly traits: WorkTraits;
  /** How many students there are at least, going by the paths. */
  readonly countStudents: (files: readonly ClassFile[]) => number;
  readonly signal: AbortSignal | undefined;
}

export async function readBatches(handIns: readonly HandIn[], reader: Reader): Promise<Batch[]> {
  const { name, traits, signal } = reader;
  const loose = handIns.filter((handIn) => handIn.kind === 'file');
  let batches: Batch[] = [];
  for (const handIn of handIns) {
    if (handIn.kind === 'bundle') batches.push(await listBundle(handIn, traits.language));
  }
  batches = [...batches, ...listLoose(loose, traits.language)];

  let bytes = 0;
  const spend = (more: number): void => {
    signal?.throwIfAborted();
    requireSize(name, (bytes += more), LIMITS.classBytes);
  };
  const change = async (how: (files: readonly ClassFile[]) => Promise<ClassFile[]>) => {
    for (const [at, batch] of batches.entries()) {
      batches[at] = { ...batch, files: await how(batch.files) };
    }
  };
  const readNotes = (files: readonly ClassFile[]): Promise<ClassFile[]> => {
    for (const { stored } of files.filter(isUnreadNote)) {
      spend(stored.size <= LIMITS.tableBytes.max ? stored.size : 0);
    }
    return readEach(files, isUnreadNote, reader);
  };
  const refuseCrowd = (): void => {
    if (filesIn(batches).length <= LIMITS.submissions.max) return;
    const count = batches.reduce((sum, { files }) => sum + reader.countStudents(files), 0);
    requireClassSize(name, count);
  };

  spend(filesIn(batches).reduce((sum, file) => sum + bytesToRead(file), 0));
  // A register helps to count students, but there is no need to read a receipt for each.
  if (filesIn(batches).filter(isUnreadNote).length > LIMITS.submissions.max) refuseCrowd();
  await change(readNotes);
  refuseCrowd();
  const listed = filesIn(batches).length;
  await change(async (files) => readNotes(await withZipsOpened(files, traits.language, spend)));
  if (filesIn(batches).length > listed) refuseCrowd();
  await change((files) => readEach(files, ({ kind }) => kind === 'source', reader));
  await change((files) => Promise.all(files.map((file) => asCodeIfItIs(file, traits))));
  refuseEmpty(reader, batches);
  return withDistinctPaths(batches);
}

export function requireClassSize(name: string, count: number): void {
  const { max } = LIMITS.submissions;
  if (count > max) throw new RaadlabError('too-many-submissions', { name, count, max });
}

export function filesIn(batches: readonly Batch[]): ClassFile[] {
  return batches.flatMap(({ files }) => files);
}

function isUnreadNote({ kind, steps, text, problem }: ClassFile): boolean {
  const isUnread = kind === 'other' && text === undefined && !problem;
  return isUnread && LAYOUTS.some(({ notes }) => notes?.test(steps.at(-1) ?? ''));
}

async function readEach(
  files: readonly ClassFile[],
  isWanted: (file: ClassFile) => boolean,
  { traits, signal }: Reader,
): Promise<ClassFile[]> {
  const read: ClassFile[] = [];
  for (let start = 0; start < files.length; start += READ_AT_ONCE) {
    signal?.throwIfAborted();
    const some = files.slice(start, start + READ_AT_ONCE);
    read.push(
      ...(await Promise.all(
        some.map(async (file) => (isWanted(file) ? readFile(file, traits) : file)),
      )),
    );
  }
  return read;
}

/** A teacher who picks a plain text file by hand means it, if the work is in it. */
async function asCodeIfItIs(file: ClassFile, traits: WorkTraits): Promise<ClassFile> {
  const [handIn, name = ''] = file.steps;
  if (handIn !== '' || file.kind !== 'other' || !/\.txt$|^[^.]*$/i.test(name)) return file;
  const code = await readFile({ ...file, kind: 'source' }, traits);
  return holdsWork(code, traits) ? code : file;
}

/** A class without code is an error, and so is an archive of which no code can be unpacked. */
function refuseEmpty({ name, traits }: Reader, batches: readonly Batch[]): void {
  const problems = filesIn(batches)
    .filter(({ kind }) => kind === 'source')
    .map(({ problem }) => problem);
  if (problems.length === 0)
    throw new RaadlabError('no-submissions', { name, extension: traits.language.usualExtension });
  const [first] = problems;
  const blamesArchive = (problem?: Problem): boolean =>
    (problem?.values as { name?: string } | undefined)?.name === name;
  if (first && problems.every(blamesArchive)) {
    throw new RaadlabError(first.code, first.values);
  }
}

/** Where hand-ins have a path in common, each path starts with its hand-in. A ZIP may repeat one. */
function withDistinctPaths(batches: readonly Batch[]): Batch[] {
  const pathsIn = (files: readonly ClassFile[]): number =>
    new Set(files.map(({ path }) => path)).size;
  const overlap =
    pathsIn(filesIn(batches)) < batches.reduce((sum, { files }) => sum + pathsIn(files), 0);
  const uses = new Map<string, number>();
  return batches.map((batch) => ({
    ...batch,
    files: batch.files.map((file) => {
      const isPrefixed = overlap && !batch.isLoose;
      const path = isPrefixed ? `${batch.name.replace(/[/\\]$/, '')}/${file.path}` : file.path;
      const use = (uses.get(path) ?? 0) + 1;
      uses.set(path, use);
      return { ...file, path: use > 1 ? `${path} (${use})` : path };
    }),
  }));
}
