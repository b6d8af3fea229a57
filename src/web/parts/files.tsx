import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedFile } from '../../formats/html.ts';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { Alert } from './controls.tsx';
import { takeDrop, useDropAnywhere } from './drop-anywhere.tsx';
import { filesAmong, type Dropped } from './dropped.ts';

type Taker =
  /** Takes files alone, and says so to whoever drops a folder. */
  { onFiles: (files: File[]) => void } | { onDropped: (dropped: readonly Dropped[]) => void };

/** A place to choose files. While it is shown, it also takes those dropped anywhere in the window. */
export function DropZone({
  label,
  accept,
  ...taker
}: { label: string; accept: string } & Taker): JSX.Element {
  const [refused, setRefused] = useState<readonly Dropped[]>();
  const take = (dropped: readonly Dropped[]): void => {
    const files = filesAmong(dropped);
    setRefused('onFiles' in taker && !files ? dropped : undefined);
    if (dropped.length === 0) return;
    if ('onDropped' in taker) taker.onDropped(dropped);
    else if (files) taker.onFiles(files);
  };
  useDropAnywhere(take);
  return (
    <>
      <label class="drop" onDrop={(event) => takeDrop(event, take)}>
        {label}
        <input
          class="unseen"
          type="file"
          multiple
          accept={accept}
          onChange={({ currentTarget }) => {
            take(
              Array.from(currentTarget.files ?? [], (file) => ({ name: file.name, content: file })),
            );
            // Otherwise choosing the same file again, after mending it, would do nothing.
            currentTarget.value = '';
          }}
        />
      </label>
      {refused && <Alert of={refused}>{words(shellText).notAFolder}</Alert>}
    </>
  );
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** A title as the name of a file. */
export function fileStem(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'assignment'
  );
}

const LINK_LIFE_MS = 600_000;

function follow(blob: Blob, link: Partial<HTMLAnchorElement>): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), link, { href }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export function download(name: string, content: BlobPart): void {
  follow(new Blob([content]), { download: name });
}

export async function downloadZip(name: string, files: readonly NamedFile[]): Promise<void> {
  const { zipOf } = await import('../../formats/zip-out.ts');
  download(name, zipOf(files));
}

export function openPage(html: string): void {
  follow(new Blob([html], { type: 'text/html' }), { target: '_blank', rel: 'noopener' });
}
