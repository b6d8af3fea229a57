import {
  BlobReader,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayWriter,
  WARNING_PREPENDED_DATA,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js';
import { RaadlabError } from '../errors/error.ts';
import { emptyFolder, unreadable, type StoredFile } from './stored-file.ts';
import { isZip } from './table.ts';

export type { StoredFile };

/** The upper half of code page 850, in which Windows in Western Europe writes a ZIP's names. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

const METHODS: Partial<Record<number, string>> = {
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** The files and folders of a ZIP archive. `name` is what an error calls it. */
export async function filesInZip(name: string, zip: Blob): Promise<StoredFile[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
    // The format says code page 437, which has the same accents but no ø.
    decodeText: (bytes, encoding) => (encoding === 'cp437' ? fromDos(bytes) : undefined),
  });
  const entries = await reader.getEntries().catch((cause: unknown) => {
    throw new RaadlabError('damaged-zip', { name }, { cause });
  });
  // In an archive that is cut off, the reader may find the end of a ZIP that is stored inside it.
  const startsLater = reader.warnings?.some(({ reason }) => reason === WARNING_PREPENDED_DATA);
  if (startsLater && isZip(new Uint8Array(await zip.slice(0, 4).arrayBuffer()))) {
    throw new RaadlabError('damaged-zip', { name });
  }
  return entries.map((entry) => {
    const path = entry.filename.replaceAll('\\', '/');
    if (entry.directory) return emptyFolder(path);
    if (entry.symlink) return unreadable(path, { code: 'link', values: { path } });
    if (entry.encrypted) return unreadable(path, { code: 'locked-zip', values: { name } });
    return { path, size: entry.uncompressedSize, read: () => unpack(name, entry) };
  });
}

function fromDos(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('');
}

async function unpack(name: string, entry: FileEntry): Promise<Uint8Array> {
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (cause) {
    if (cause instanceof Error && cause.message === ERR_UNSUPPORTED_COMPRESSION) {
      const method = METHODS[entry.compressionMethod] ?? `#${entry.compressionMethod}`;
      throw new RaadlabError('unsupported-compression', { name, method }, { cause });
    }
    throw new RaadlabError('damaged-zip', { name, entry: entry.filename }, { cause });
  }
}
