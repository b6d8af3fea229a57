import { fileHandIn, folderHandIn, type HandIn } from '../../grading/intake/hand-in.ts';

/** A file, or a folder with its files by their paths inside it. */
export interface Dropped {
  readonly name: string;
  readonly content: Blob | readonly (readonly [path: string, content: Blob])[];
}

export function handInOf({ name, content }: Dropped): HandIn {
  return content instanceof Blob ? fileHandIn(name, content) : folderHandIn(name, content);
}

/** Several loose files are one folder. */
export function asOne(dropped: readonly Dropped[]): Dropped {
  const [only, second] = dropped;
  if (only && !second) return only;
  const content = dropped.flatMap(({ name, content: inside }) =>
    inside instanceof Blob
      ? [[name, inside] as const]
      : inside.map(([path, blob]) => [`${name}/${path}`, blob] as const),
  );
  return { name: '.', content };
}

/** Must be called during the drop: afterwards the browser no longer tells what was dropped. */
export function droppedIn({ items }: DataTransfer): Promise<Dropped[]> {
  const all = [...items].flatMap((item): Promise<Dropped>[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory)
      return [filesUnder(entry, '').then((content) => ({ name: entry.name, content }))];
    return file ? [Promise.resolve({ name: file.name, content: file })] : [];
  });
  return Promise.all(all);
}

/** The files, or undefined if there is a folder among them. */
export function filesAmong(dropped: readonly Dropped[]): File[] | undefined {
  const files = dropped.flatMap(({ name, content }) =>
    content instanceof Blob ? new File([content], name) : [],
  );
  return files.length === dropped.length ? files : undefined;
}

/** An empty folder stands as its path with a slash, as in a ZIP. */
async function filesUnder(entry: FileSystemEntry, path: string): Promise<[string, Blob][]> {
  if (entry.isFile)
    return [
      [path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))],
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const folder = path && `${path}/`;
  const files: [string, Blob][] = [];
  // A reader gives its entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return files.length > 0 ? files : [[folder, new Blob()]];
    for (const inner of batch) files.push(...(await filesUnder(inner, folder + inner.name)));
  }
}
