import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { RaadlabError } from '../errors/error.ts';

/** A file in an archive or a folder. Nothing is read until it is asked for. */
export interface StoredFile {
  /** With forward slashes. It only ever names a file: nothing is written to it. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The files of a ZIP archive. `name` is what an error calls it. */
export async function filesInZip(name: string, zip: Blob): Promise<StoredFile[]> {
  const orDamaged = <Result>(promise: Promise<Result>): Promise<Result> =>
    promise.catch((cause: unknown) => {
      throw new RaadlabError('damaged-zip', { name }, { cause });
    });
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const entries = await orDamaged(reader.getEntries());
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename.replaceAll('\\', '/'),
          size: entry.uncompressedSize,
          read: () => orDamaged(entry.getData(new Uint8ArrayWriter())),
        },
  );
}
