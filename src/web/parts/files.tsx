import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedText } from '../../formats/html.ts';

export function DropZone({
  label,
  accept,
  onFiles,
}: {
  label: string;
  accept: string;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) onFiles([...files]);
  };
  return (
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
        take(event.dataTransfer?.files);
      }}
    >
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        accept={accept}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // Otherwise choosing the same file again, after mending it, would do nothing.
          currentTarget.value = '';
        }}
      />
    </label>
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
  const { strToU8, zipSync } = await import('fflate');
  download(
    name,
    zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.content)]))),
  );
}

export function openPage(html: string): void {
  follow(new Blob([html], { type: 'text/html' }), { target: '_blank', rel: 'noopener' });
}
