import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedText } from '../../formats/html.ts';
import { words } from '../state/language.ts';
import { shellText } from '../words.ts';
import { droppedIn, filesAmong, type Dropped } from './dropped.ts';

type Taker =
  /** Takes files alone, and says so to whoever drops a folder. */
  { onFiles: (files: File[]) => void } | { onDropped: (dropped: readonly Dropped[]) => void };

export function DropZone({
  label,
  accept,
  ...taker
}: { label: string; accept: string } & Taker): JSX.Element {
  const [isOver, setOver] = useState(false);
  const [gotFolder, setGotFolder] = useState(false);
  const take = (dropped: readonly Dropped[]): void => {
    const files = filesAmong(dropped);
    setGotFolder('onFiles' in taker && !files);
    if (dropped.length === 0) return;
    if ('onDropped' in taker) taker.onDropped(dropped);
    else if (files) taker.onFiles(files);
  };
  return (
    <>
      <label
        class={isOver ? 'drop over' : 'drop'}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          if (event.dataTransfer) void droppedIn(event.dataTransfer).then(take);
        }}
      >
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
      {gotFolder && (
        <p class="problem" role="alert">
          {words(shellText).notAFolder}
        </p>
      )}
    </>
  );
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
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

export async function downloadZip(name: string, files: readonly NamedText[]): Promise<void> {
  const { zipOf } = await import('../../formats/zip-out.ts');
  download(name, zipOf(files));
}

export function openPage(html: string): void {
  follow(new Blob([html], { type: 'text/html' }), { target: '_blank', rel: 'noopener' });
}
