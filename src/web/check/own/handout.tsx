import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HANDOUT_EXTENSION } from '../../../assignments/own/handout.ts';
import { packed } from '../../../assignments/own/link.ts';
import { download, fileStem } from '../../parts/files.tsx';
import { HandOutFile } from '../../parts/hand-out-file.tsx';
import { HandOutLink } from '../../parts/hand-out-link.tsx';
import { words } from '../../state/language.ts';
import { hrefOf } from '../../state/route.ts';
import { authorText } from './words.ts';

/** The handout as a file and, where it is small enough, as a link. */
export function Handout({ title, content }: { title: string; content: string }): JSX.Element {
  const text = words(authorText).handout;
  const handout = useMemo(() => packed(content), [content]);
  const file = { kind: 'assignment', title, handout: content } as const;
  const save = (
    <button onClick={() => download(fileStem(title) + HANDOUT_EXTENSION, content)}>
      {text.download}
    </button>
  );
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <p>{text.holds}</p>
      {handout ? (
        <HandOutLink label={text.link} href={hrefOf('check', { handout, lang: null })} file={file}>
          {save}
        </HandOutLink>
      ) : (
        <>
          <p class="quiet">{text.tooLarge}</p>
          <HandOutFile handed={file} />
          <div>{save}</div>
        </>
      )}
      <small class="quiet">{text.needsRaadlab}</small>
    </section>
  );
}
